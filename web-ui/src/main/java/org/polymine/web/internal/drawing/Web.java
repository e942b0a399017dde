package org.polymine.web.internal.drawing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.PartRows;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/**
 * A {@link Drawing.Graph} with its nodes and links.
 *
 * @param groups the names of the nodes' colours, as {@code kinds} are those of the links'
 * @param note says what was left out, or is empty
 */
public record Web(
        String title,
        boolean directed,
        List<Node> nodes,
        List<Link> links,
        List<String> groups,
        List<String> kinds,
        String note) {
    private static final int MOST_NODES = 150;
    private static final int MOST_LINKS = 1000;
    private static final int MOST_LINKS_READ = 100_000;

    /** Its size is from 0 to 1, and {@code detail} is for its tooltip. */
    public record Node(String name, double size, int colour, String detail) {}

    /** Its ends are positions among the nodes, and its width is from 0 to 1. */
    public record Link(int from, int to, double width, int colour, String detail) {}

    public static Web of(Drawing.Graph graph, PartRows nodePart, PartRows linkPart) {
        List<Row> nodeRows = nodePart.first(PartQuery.ALL, MOST_NODES);
        Map<String, Integer> positions = new HashMap<>();
        for (int index = 0; index < nodeRows.size(); index++) {
            positions.put(nodeRows.get(index).text("node"), index);
        }
        List<Row> linkRows = linkPart.first(PartQuery.ALL, MOST_LINKS_READ).stream()
                .filter(link -> positions.containsKey(link.text("from")) && positions.containsKey(link.text("to")))
                .limit(MOST_LINKS)
                .toList();
        String kind = linkPart.part().schema().find("kind").isPresent() ? "kind" : null;
        String weight = linkPart.part().schema().find("weight").isPresent() ? "weight" : null;
        List<String> groups = values(nodeRows, graph.colour());
        List<String> kinds = values(linkRows, kind);
        ToDoubleFunction<Row> size = share(nodeRows, graph.size());
        ToDoubleFunction<Row> width = share(linkRows, weight);
        return new Web(
                graph.title(),
                graph.directed(),
                nodeRows.stream()
                        .map(node -> new Node(
                                node.text("node"),
                                size.applyAsDouble(node),
                                Math.max(0, groups.indexOf(named(node, graph.colour()))),
                                detail(node, graph.size(), graph.colour())))
                        .toList(),
                linkRows.stream()
                        .map(link -> new Link(
                                requireNonNull(positions.get(link.text("from"))),
                                requireNonNull(positions.get(link.text("to"))),
                                width.applyAsDouble(link),
                                kinds.indexOf(named(link, kind)),
                                detail(link, weight, kind)))
                        .toList(),
                groups,
                kinds,
                nodeRows.size() < nodePart.part().rows()
                                || linkRows.size() < linkPart.part().rows()
                        ? tr(
                                "The first {0} of {1} nodes are drawn, with {2} of {3} links.",
                                Formats.count(nodeRows.size()),
                                Formats.count(nodePart.part().rows()),
                                Formats.count(linkRows.size()),
                                Formats.count(linkPart.part().rows()))
                        : "");
    }

    private static List<String> values(List<Row> rows, @Nullable String column) {
        return column == null
                ? List.of()
                : rows.stream()
                        .map(row -> named(row, column))
                        .distinct()
                        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                        .toList();
    }

    /** A bare number would say nothing in a legend. */
    private static String named(Row row, @Nullable String column) {
        return column == null
                ? ""
                : (row.value(column) instanceof Number ? Formats.figure(column) + " " : "") + row.text(column);
    }

    private static ToDoubleFunction<Row> share(List<Row> rows, @Nullable String column) {
        if (column == null) {
            return row -> 0;
        }
        DoubleSummaryStatistics range = rows.stream()
                .mapToDouble(row -> row.number(column))
                .filter(Double::isFinite)
                .summaryStatistics();
        return row -> range.getMax() > range.getMin() && range.getMax() > 0 && Double.isFinite(row.number(column))
                ? Math.max(0, row.number(column)) / range.getMax()
                : 0;
    }

    private static String detail(Row row, @Nullable String number, @Nullable String group) {
        return Stream.of(
                        number == null ? "" : Formats.figure(number) + " " + Formats.number(row.number(number)),
                        named(row, group))
                .filter(text -> !text.isEmpty())
                .collect(joining(" · "));
    }
}
