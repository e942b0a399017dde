package org.polymine.web.internal.report;

import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.service.result.ResultDetails.Form;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Terms;
import org.polymine.web.internal.drawing.Colours;
import org.polymine.web.internal.drawing.Picture;
import org.polymine.web.internal.drawing.Traces;

/** What a report draws for each form. */
final class ReportDrawings {
    private ReportDrawings() {}

    static List<Element> of(Form form, List<Row> rows) {
        return switch (form) {
            case ROC ->
                List.of(curves(rows, "false_positive_rate", "true_positive_rate")
                        .withDiagonal()
                        .draw());
            case PRECISION_RECALL -> List.of(curves(rows, "recall", "precision").draw());
            case GAINS ->
                List.of(
                        curves(rows, "depth", "lift").draw(),
                        curves(rows, "depth", "gain").withDiagonal().draw());
            case CALIBRATION ->
                List.of(curves(rows, "predicted", "observed").withDiagonal().draw());
            case RESIDUALS ->
                List.of(
                        dots(rows, "prediction", "residual").draw(),
                        dots(rows, "prediction", "actual").withDiagonal().draw());
            case ASSOCIATION_RULES -> List.of(dots(rows, "support", "lift").draw());
            case IMPORTANCE ->
                List.of(bars(
                        rows,
                        "column",
                        rows.get(0).table().schema().fields().get(1).name()));
            case CLUSTERS -> List.of(bars(rows, "cluster", "size"));
            case LEADERBOARD -> List.of(bars(rows, "method", "score"));
            case TRACK_RECORD ->
                Stream.of("auc", "rmse", "accuracy")
                        .filter(name -> rows.get(0).table().schema().find(name).isPresent())
                        .limit(1)
                        .map(name -> bars(
                                rows.subList(Math.max(0, rows.size() - Picture.MOST_BARS), rows.size()),
                                "period",
                                name))
                        .toList();
            case CONFUSION -> List.of(confusion(rows));
            case TREE -> List.of(tree(rows));
            default -> List.of();
        };
    }

    /** One of a part's own drawings. */
    static Element of(Picture picture) {
        if (picture instanceof Picture.Plot plot) {
            return new Plot(plot.traces()).draw();
        } else if (picture instanceof Picture.Bars bars) {
            return bars(bars);
        }
        Element figure = new Element("figure");
        figure.appendElement("figcaption").text(picture.title());
        if (picture instanceof Picture.Tree tree) {
            return figure.appendChild(tree.merges().draw(tree.title(), tree.clusters()));
        }
        return picture instanceof Picture.Network network
                ? figure.appendChildren(Ring.draw(network.web()))
                : figure.appendChild(((Picture.Plain) picture).element());
    }

    private static Plot curves(List<Row> rows, String x, String y) {
        return new Plot(Traces.of(
                Drawing.Plot.of(Terms.label(y), x, Drawing.Layer.line(y)).colouredBy("class"), rows));
    }

    private static Plot dots(List<Row> rows, String x, String y) {
        return new Plot(Traces.of(Drawing.Plot.of(Terms.label(y), x, Drawing.Layer.dots(y)), rows));
    }

    private static Element bars(List<Row> rows, String name, String value) {
        return bars(Picture.bars(
                new Drawing.Bars(Formats.figure(value), name, List.of(value)),
                rows.stream().filter(row -> Double.isFinite(row.number(value))).toList()));
    }

    /** Negative numbers reach left from zero. */
    private static Element bars(Picture.Bars picture) {
        DoubleSummaryStatistics range = picture.values().values().stream()
                .flatMap(List::stream)
                .flatMap(Stream::ofNullable)
                .collect(Collectors.summarizingDouble(Double::doubleValue));
        range.accept(0);
        double span = range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1;
        Element bars = new Element("figure").addClass("bars");
        bars.appendElement("figcaption").text(picture.title());
        for (int row = 0; row < picture.labels().size(); row++) {
            int series = 0;
            for (Map.Entry<String, List<@Nullable Double>> column :
                    picture.values().entrySet()) {
                Double given = column.getValue().get(row);
                double value = given == null ? 0 : given;
                bars.appendElement("span").text(series == 0 ? picture.labels().get(row) : "");
                bars.appendElement("i")
                        .attr(
                                "style",
                                "background:" + Colours.of(series++)
                                        + ";margin-left:"
                                        + Math.round(100 * (Math.min(0, value) - range.getMin()) / span)
                                        + "%;width:" + Math.round(100 * Math.abs(value) / span) + "%");
                bars.appendElement("span")
                        .text((given == null ? "–" : Formats.number(value))
                                + (picture.values().size() > 1 ? " " + column.getKey() : ""));
            }
        }
        return bars;
    }

    private static Element confusion(List<Row> rows) {
        Map<String, List<Object>> lines = new LinkedHashMap<>();
        rows.forEach(row -> lines.computeIfAbsent(row.text("actual"), label -> new ArrayList<>(List.of(label)))
                .add(row.number("count")));
        List<List<Object>> whole = lines.values().stream()
                .filter(line -> line.size() == lines.values().iterator().next().size())
                .toList();
        return ReportTable.of(
                Stream.concat(
                                Stream.of(tr("Actual, by predicted")),
                                rows.stream().map(row -> row.text("predicted")).distinct())
                        .toList(),
                whole);
    }

    /** Nested lists, which fold below the third level. */
    private static Element tree(List<Row> nodes) {
        Element root = new Element("div").addClass("tree");
        Map<String, Element> drawn = new HashMap<>();
        Map<String, String> splits = new HashMap<>();
        for (Row node : nodes) {
            boolean leaf = node.text("split").isEmpty();
            Element place = drawn.getOrDefault(node.text("parent"), root).appendElement(leaf ? "div" : "details");
            Element line =
                    leaf ? place : place.attr("open", node.number("depth") < 3).appendElement("summary");
            line.appendText(
                    node.text("parent").isEmpty()
                            ? tr("All rows")
                            : splits.get(node.text("parent")) + " " + node.text("branch"));
            line.appendText(" → ")
                    .appendElement("b")
                    .text(
                            node.value("prediction") instanceof Double mean
                                    ? Formats.number(mean)
                                    : node.text("prediction"));
            line.appendElement("span").addClass("muted").text(" (" + Formats.number(node.number("weight")) + ")");
            drawn.put(node.text("node"), place);
            splits.put(node.text("node"), node.text("split"));
        }
        return root;
    }
}
