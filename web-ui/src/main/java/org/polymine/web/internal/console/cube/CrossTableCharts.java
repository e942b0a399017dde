package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.tr;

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
                    .say(tr(
                            "A chart takes up to {0} and {1} columns, and this has {2} and {3}. Pivot, roll up or slice.",
                            Formats.count(MOST_CATEGORIES, "row"),
                            MOST_SERIES,
                            Formats.count(lines.size()),
                            Formats.count(series)));
        }
        Div charts = Markup.div("stack");
        IntStream.range(0, cross.measures().size())
                .forEach(measure -> charts.add(Markup.card(
                        cross.measures().get(measure),
                        Chart.of(
                                kind,
                                tr("Chart of {0}", cross.measures().get(measure)),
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
        return heading.isEmpty() ? tr("Total") : String.join(" / ", CrossTableGrid.brief(heading));
    }
}
