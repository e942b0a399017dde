package org.polymine.web.internal.console.run;

import static java.util.Objects.requireNonNull;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.run.Trend;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;

/** A chart of one measure over a task's runs. It appears with the second result. */
public final class MeasureTrend extends Div {
    private static final long serialVersionUID = 1;
    private static final int HEIGHT = 240;

    /** The first of these that a task has is shown first. */
    private static final List<String> TELLING = List.of("auc", "rmse", "accuracy", "rules", "inertia");

    private final Div chooser = new Div();
    private final Div chart = new Div();
    private final transient Map<String, Trend> trends = new LinkedHashMap<>();
    private String chosen = "";

    public MeasureTrend(Access access, String task) {
        addClassNames("card", "stack");
        add(Markup.div("spread", new H2(tr("Over the runs")), chooser), chart);
        Live.follow(
                this, access, EnumSet.of(Topic.RUNS), () -> access.runs().trends(access.caller(), task), this::show);
    }

    private void show(List<Trend> all) {
        List<String> before = List.copyOf(trends.keySet());
        trends.clear();
        all.stream()
                .filter(trend -> trend.points().size() > 1)
                .sorted(Comparator.comparing((Trend trend) -> !TELLING.contains(trend.figure()))
                        .thenComparing(trend -> TELLING.indexOf(trend.figure()))
                        .thenComparing(Trend::step))
                .forEach(trend -> trends.put(trend.step() + ": " + Formats.figure(trend.figure()), trend));
        List<String> names = List.copyOf(trends.keySet());
        setVisible(!names.isEmpty());
        if (!names.isEmpty()) {
            draw(names.contains(chosen) ? chosen : names.get(0));
            if (!names.equals(before)) {
                Markup.replace(chooser, Fields.inCell(tr("Measure"), names, name -> name, chosen, this::draw));
            }
        }
    }

    private void draw(String name) {
        chosen = name;
        List<Trend.Point> points = requireNonNull(trends.get(name)).points();
        Markup.replace(
                chart,
                Chart.of(
                        Chart.Kind.LINES,
                        tr("{0} over the runs", name),
                        points.stream().map(point -> tr("Run {0}", point.run())).toList(),
                        List.of(new Chart.Series(
                                name, points.stream().map(Trend.Point::value).toList())),
                        HEIGHT));
    }
}
