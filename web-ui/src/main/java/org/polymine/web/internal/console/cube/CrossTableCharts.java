package org.polymine.web.internal.console.cube;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.service.cube.CrossTable;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;

/** A chart for each measure of a cross-table. Its rows go along the bottom, and each column is a series. */
final class CrossTableCharts {
    private static final int MOST_CATEGORIES = 1000;
    private static final int MOST_SERIES = 12;

    private CrossTableCharts() {}

    static Component draw(CrossTable cross, Chart.Kind kind) {
        List<CrossTable.Line> lines = cross.rows().stream()
                .filter(line -> line.heading().size() == cross.rowLevels().size())
                .toList();
        int series = Math.max(1, cross.columns().size() - 1);
        if (lines.size() > MOST_CATEGORIES || series > MOST_SERIES) {
            return Notice.info()
                    .say("A chart takes up to " + Formats.count(MOST_CATEGORIES, "row") + " and " + MOST_SERIES
                            + " columns, and this has " + Formats.count(lines.size()) + " and " + Formats.count(series)
                            + ". Pivot, roll up or slice.");
        }
        Div charts = Markup.div("stack");
        IntStream.range(0, cross.measures().size())
                .forEach(measure -> charts.add(Markup.card(
                        cross.measures().get(measure),
                        Chart.of(
                                kind,
                                "Chart of " + cross.measures().get(measure),
                                lines.stream().map(line -> name(line.heading())).toList(),
                                IntStream.range(0, series)
                                        .mapToObj(column -> new Chart.Series(
                                                name(cross.columns().get(column)),
                                                lines.stream()
                                                        .map(line -> cross.value(line, column, measure))
                                                        .toList()))
                                        .toList(),
                                400))));
        return charts;
    }

    private static String name(List<String> heading) {
        return heading.isEmpty() ? "Total" : String.join(" / ", CrossTableGrid.brief(heading));
    }
}
