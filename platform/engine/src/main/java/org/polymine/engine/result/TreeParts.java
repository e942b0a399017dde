package org.polymine.engine.result;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Tree;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.TreeScorer;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.TableBuilder;

/** A tree as a table of nodes, and as a rule for each leaf. */
public final class TreeParts {
    private final Tree tree;
    private final TreeScorer scorer;
    /** The tree's nodes in reading order: each before its children, and those in branch order. */
    private final List<Place> places = new ArrayList<>();

    /** Where a node hangs: {@code number} is its position in reading order, and {@code index} that in the tree's list. */
    private record Place(int number, int index, @Nullable Place parent, int branch, int depth) {}

    public TreeParts(Tree tree) {
        this.tree = tree;
        this.scorer = new TreeScorer(tree);
        Deque<Place> pending = new ArrayDeque<>(List.of(new Place(0, 0, null, 0, 0)));
        while (!pending.isEmpty()) {
            Place next = pending.pop();
            Place place = new Place(places.size(), next.index(), next.parent(), next.branch(), next.depth());
            places.add(place);
            List<Integer> children = node(place).children();
            for (int branch = children.size() - 1; branch >= 0; branch--) {
                pending.push(new Place(0, children.get(branch), place, branch, place.depth() + 1));
            }
        }
    }

    public long nodeCount() {
        return places.size();
    }

    public long leafCount() {
        return places.stream().filter(place -> node(place).split() == null).count();
    }

    public Part nodes(String name) {
        List<String> classes = tree.target().labels();
        List<Field> fields = new ArrayList<>(List.of(
                Field.of("node", FieldType.WHOLE),
                Field.of("parent", FieldType.WHOLE),
                Field.of("depth", FieldType.WHOLE),
                Field.of("branch", FieldType.TEXT),
                Field.of("split", FieldType.TEXT),
                Field.nominal("prediction", classes),
                Field.of("weight", FieldType.NUMERIC),
                Field.of("errors", FieldType.NUMERIC)));
        classes.forEach(label -> fields.add(Predictions.probabilityField(label)));
        TableBuilder table = new TableBuilder(new Schema(fields));
        for (Place place : places) {
            Tree.Node node = node(place);
            Place parent = place.parent();
            int prediction = scorer.prediction(place.index());
            table.whole(place.number())
                    .whole(parent == null ? Column.Whole.MISSING : parent.number())
                    .whole(place.depth())
                    .text(parent == null ? null : outcome(split(parent), place.branch()))
                    .text(node.split() == null ? null : input(node.split()).name())
                    .code(prediction)
                    .number(node.weight())
                    .number(node.weight() - node.classWeights().get(prediction));
            for (int label = 0; label < classes.size(); label++) {
                table.number(scorer.share(place.index(), label));
            }
            table.endRow();
        }
        return new Part(name, Form.TREE, table.build());
    }

    /** A leaf that no training row reached has no accuracy. */
    public Part rules(String name) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("node", FieldType.WHOLE),
                Field.of("conditions", FieldType.TEXT),
                Field.nominal("prediction", tree.target().labels()),
                Field.of("weight", FieldType.NUMERIC),
                Field.of("coverage", FieldType.NUMERIC),
                Field.of("accuracy", FieldType.NUMERIC)));
        for (Place place : places) {
            Tree.Node node = node(place);
            if (node.split() == null) {
                int prediction = scorer.prediction(place.index());
                table.whole(place.number())
                        .text(conditions(place))
                        .code(prediction)
                        .number(node.weight())
                        .number(node.weight() / tree.nodes().get(0).weight())
                        .number(node.classWeights().get(prediction) / node.weight())
                        .endRow();
            }
        }
        return new Part(name, Form.TREE_RULES, table.build());
    }

    /** Of several bounds on the same side of one column, only the deepest says anything. */
    private String conditions(Place leaf) {
        Deque<String> conditions = new ArrayDeque<>();
        Set<List<Integer>> bounded = new HashSet<>();
        for (Place place = leaf; place.parent() != null; place = place.parent()) {
            Tree.Split split = split(place.parent());
            if (bounded.add(List.of(split.input(), place.branch()))) {
                conditions.push(input(split).name() + " " + outcome(split, place.branch()));
            }
        }
        return conditions.isEmpty() ? "always" : String.join(" and ", conditions);
    }

    private String outcome(Tree.Split split, int branch) {
        return split instanceof Tree.Threshold threshold
                ? (branch == 0 ? "<= " : "> ") + Cells.quantity(input(split).type(), threshold.value())
                : "= " + input(split).labels().get(branch);
    }

    private Tree.Node node(Place place) {
        return tree.nodes().get(place.index());
    }

    private Tree.Split split(Place place) {
        return requireNonNull(node(place).split());
    }

    private Field input(Tree.Split split) {
        return tree.inputs().get(split.input());
    }
}
