package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Matrix;

/** Each cluster's means in the columns' own units, with bars for how far they lie from the whole population's. */
final class ClusterProfiles {
    private static final int MAX_CELLS = 4_000;

    /** A bar is full at this many deviations. */
    private static final double FULL_BAR = 2;

    private final List<Row> profiles;
    private final Map<String, Row> sizes = new HashMap<>();

    private ClusterProfiles(List<Row> profiles, List<Row> clusters) {
        this.profiles = profiles;
        clusters.forEach(cluster -> sizes.put(cluster.text("cluster"), cluster));
    }

    /** With too many clusters and columns to draw, the means are listed. */
    static Component of(PartReader reader, Optional<PartReader> clusters) {
        return reader.part().rows() > MAX_CELLS
                ? new PartTable(reader)
                : reader.drawLater(
                        () -> new ClusterProfiles(
                                reader.all(), clusters.map(PartReader::all).orElse(List.of())),
                        ClusterProfiles::draw);
    }

    private Component draw() {
        Matrix matrix = new Matrix(tr("Cluster profiles"), "profiles");
        matrix.heading(new Text(tr("Column")));
        matrix.heading(new Text(tr("All rows")), Markup.hint(tr("mean ± deviation")));
        profiles.stream()
                .map(row -> row.text("cluster"))
                .distinct()
                .forEach(cluster -> matrix.heading(new Text(tr("Cluster {0}", cluster)), Markup.hint(size(cluster))));
        profiles.stream()
                .collect(Collectors.groupingBy(row -> row.text("column"), LinkedHashMap::new, Collectors.toList()))
                .forEach((column, means) -> {
                    Row any = means.get(0);
                    matrix.startRow(column);
                    matrix.cell(
                            new Text(Formats.number(any.number("overall_mean"))),
                            Markup.span("muted", " ± " + Formats.number(any.number("overall_deviation"))));
                    means.forEach(mean -> drawMean(matrix, mean));
                });
        return Markup.div(
                "stack",
                Markup.div(
                        "legend",
                        Markup.span("key above", tr("Above the mean of all rows")),
                        Markup.span("key below", tr("Below it")),
                        new Span(tr("A full bar is two standard deviations or more."))),
                matrix);
    }

    private String size(String cluster) {
        Row row = sizes.get(cluster);
        return row == null
                ? ""
                : Formats.count((long) row.number("size"), "row") + " · " + Formats.percent(row.number("share"));
    }

    private static void drawMean(Matrix matrix, Row mean) {
        double difference = mean.number("difference");
        Div bar = Markup.div("deviation " + (difference < 0 ? "below" : "above"));
        bar.getStyle()
                .set(
                        "--share",
                        Double.toString(Double.isNaN(difference) ? 0 : Math.min(1, Math.abs(difference) / FULL_BAR)));
        Markup.titled(
                matrix.cell(new Text(Formats.number(mean.number("mean"))), bar),
                Double.isNaN(difference)
                        ? tr("The column is constant")
                        : difference < 0
                                ? tr("{0} deviations below the mean of all rows", Formats.ratio(-difference))
                                : tr("{0} deviations above the mean of all rows", Formats.ratio(difference)));
    }
}
