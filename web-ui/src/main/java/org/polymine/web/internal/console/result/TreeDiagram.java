package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.polymine.api.Field;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;

/** A tree, which {@code tree-diagram.js} draws, folds and zooms. */
final class TreeDiagram extends Div {
    private static final long serialVersionUID = 1;
    private static final int MAX_NODES = 20_000;
    private static final int MAX_SHARES = 8;
    private static final String SHARE_PREFIX = "p_";

    private record Share(int label, double share, String text) {}

    /** The root's parent is -1, and a leaf's split is empty. */
    private record Node(
            int id, int parent, String branch, String split, String prediction, String size, List<Share> shares) {}

    private record Drawing(List<String> classes, List<Node> nodes) {}

    TreeDiagram(PartReader reader) {
        long nodes = reader.part().rows();
        addClassName("stack");
        if (nodes > MAX_NODES) {
            add(Notice.info()
                    .say("Only the " + Formats.count(MAX_NODES) + " nodes nearest the root, of " + Formats.count(nodes)
                            + ", are drawn. The rules and the downloads are whole."));
        }
        add(reader.drawLater(() -> Json.write(read(reader)), json -> {
            HtmlContainer drawing = new HtmlContainer("polymine-tree-diagram");
            drawing.getElement().setProperty("tree", json);
            return drawing;
        }));
    }

    private static Drawing read(PartReader reader) {
        List<String> classes = reader.part().schema().fields().stream()
                .map(Field::name)
                .filter(name -> name.startsWith(SHARE_PREFIX))
                .map(name -> name.substring(SHARE_PREFIX.length()))
                .toList();
        List<Node> nodes = reader.first(PartQuery.ALL.sorted("depth", false), MAX_NODES).stream()
                .map(row -> node(row, classes))
                .sorted(Comparator.comparingInt(Node::id))
                .toList();
        return new Drawing(classes, nodes);
    }

    private static Node node(Row row, List<String> classes) {
        double weight = row.number("weight");
        String size = weight > 0
                ? Formats.number(weight) + (weight == 1 ? " row, " : " rows, ")
                        + Formats.percent(1 - row.number("errors") / weight) + " " + row.text("prediction")
                : "no rows";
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
                row.text("prediction"),
                size,
                shares.stream()
                        .sorted(Comparator.comparingDouble(Share::share).reversed())
                        .limit(MAX_SHARES)
                        .sorted(Comparator.comparingInt(Share::label))
                        .toList());
    }
}
