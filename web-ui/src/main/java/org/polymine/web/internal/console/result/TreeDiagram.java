package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.polymine.api.Field;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.Terms;

/** A tree, which {@code tree-diagram.js} draws, folds and zooms. */
final class TreeDiagram extends Div {
    private static final long serialVersionUID = 1;
    private static final int MAX_NODES = 20_000;
    private static final int MAX_CANDIDATES = 50_000;
    private static final int MAX_SHARES = 8;
    private static final String SHARE_PREFIX = "p_";

    private record Share(int label, double share, String text) {}

    /** The root's parent is -1, and a leaf's split is empty. */
    private record Node(
            int id,
            int parent,
            String branch,
            String split,
            String prediction,
            String size,
            List<Share> shares,
            List<List<String>> candidates) {}

    private record Drawing(List<String> classes, String merit, List<Node> nodes) {}

    TreeDiagram(PartReader reader, Optional<PartReader> candidates) {
        long nodes = reader.part().rows();
        addClassName("stack");
        if (nodes > MAX_NODES) {
            add(Notice.info()
                    .say(tr(
                            "Only the {0} nodes nearest the root, of {1}, are drawn. The rules and the downloads are whole.",
                            Formats.count(MAX_NODES), Formats.count(nodes))));
        }
        add(reader.drawLater(() -> Json.write(read(reader, candidates)), json -> {
            HtmlContainer drawing = new HtmlContainer("polymine-tree-diagram");
            drawing.getElement().setProperty("tree", json);
            return drawing;
        }));
    }

    private static Drawing read(PartReader reader, Optional<PartReader> candidates) {
        List<Row> weighed = candidates
                .map(part -> part.first(PartQuery.ALL, MAX_CANDIDATES))
                .orElse(List.of());
        Map<Double, List<List<String>>> byNode = weighed.stream()
                .collect(Collectors.groupingBy(
                        row -> row.number("node"),
                        Collectors.mapping(
                                row -> List.of(
                                        row.text("column"), row.text("test"), Formats.number(row.number("merit"))),
                                Collectors.toList())));
        List<String> classes = reader.part().schema().fields().stream()
                .map(Field::name)
                .filter(name -> name.startsWith(SHARE_PREFIX))
                .map(name -> name.substring(SHARE_PREFIX.length()))
                .toList();
        List<Node> nodes = reader.first(PartQuery.ALL.sorted("depth", false), MAX_NODES).stream()
                .map(row -> node(row, classes, byNode.getOrDefault(row.number("node"), List.of())))
                .sorted(Comparator.comparingInt(Node::id))
                .toList();
        return new Drawing(
                classes, weighed.isEmpty() ? "" : Terms.label(weighed.get(0).text("measure")), nodes);
    }

    private static Node node(Row row, List<String> classes, List<List<String>> candidates) {
        String prediction = classes.isEmpty() ? Formats.number(row.number("prediction")) : row.text("prediction");
        double weight = row.number("weight");
        String size = weight > 0
                ? (weight == 1 ? Formats.count(1, "row") : tr("{0} rows", Formats.number(weight))) + ", "
                        + (classes.isEmpty()
                                ? prediction + " ± " + Formats.number(row.number("deviation"))
                                : Formats.percent(1 - row.number("errors") / weight) + " " + prediction)
                : tr("no rows");
        List<Share> shares = new ArrayList<>();
        for (int label = 0; label < classes.size(); label++) {
            double share = row.number(SHARE_PREFIX + classes.get(label));
            if (share > 0) {
                shares.add(new Share(label, share, Formats.percent(share)));
            }
        }
        return new Node(
                (int) row.number("node"),
                row.value("parent") == null ? -1 : (int) row.number("parent"),
                row.text("branch"),
                row.text("split"),
                prediction,
                size,
                shares.stream()
                        .sorted(Comparator.comparingDouble(Share::share).reversed())
                        .limit(MAX_SHARES)
                        .sorted(Comparator.comparingInt(Share::label))
                        .toList(),
                candidates);
    }
}
