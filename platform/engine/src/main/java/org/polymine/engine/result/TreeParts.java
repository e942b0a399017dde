package org.polymine.engine.result;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Tree;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Region;
import org.polymine.engine.score.TreeScorer;
import org.polymine.engine.table.TableBuilder;

/** A tree as a table of nodes, as a rule for each leaf, and as the tests that each node weighed. */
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
                predictionField(),
                Field.of("weight", FieldType.NUMERIC),
                Field.of(tree.predictsClasses() ? "errors" : "deviation", FieldType.NUMERIC)));
        classes.forEach(label -> fields.add(Predictions.probabilityField(label)));
        TableBuilder table = new TableBuilder(new Schema(fields));
        for (Place place : places) {
            Tree.Node node = node(place);
            Place parent = place.parent();
            table.whole(place.number())
                    .whole(parent == null ? Column.Whole.MISSING : parent.number())
                    .whole(place.depth())
                    .text(
                            parent == null
                                    ? null
                                    : narrow(new Region(input(split(parent))), parent, place.branch())
                                            .brief())
                    .text(node.split() == null ? null : input(node.split()).name());
            addPrediction(table, place)
                    .number(node.weight())
                    .number(node.estimate() != null ? node.estimate().deviation() : node.weight() - right(place));
            for (int label = 0; label < classes.size(); label++) {
                table.number(scorer.output(place.index(), label));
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
                predictionField(),
                Field.of("weight", FieldType.NUMERIC),
                Field.of("coverage", FieldType.NUMERIC),
                Field.of(tree.predictsClasses() ? "accuracy" : "deviation", FieldType.NUMERIC)));
        for (Place place : places) {
            Tree.Node node = node(place);
            if (node.split() == null) {
                addPrediction(table.whole(place.number()).text(conditions(place)), place)
                        .number(node.weight())
                        .number(node.weight() / tree.nodes().get(0).weight())
                        .number(node.estimate() != null ? node.estimate().deviation() : right(place) / node.weight())
                        .endRow();
            }
        }
        return new Part(name, Form.TREE_RULES, table.build());
    }

    /** Empty where the method lists none. */
    public Optional<Part> candidates(String name) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("node", FieldType.WHOLE),
                Field.of("rank", FieldType.WHOLE),
                Field.of("column", FieldType.TEXT),
                Field.of("test", FieldType.TEXT),
                Field.of("measure", FieldType.TEXT),
                Field.of("merit", FieldType.NUMERIC)));
        for (Place place : places) {
            List<Tree.Candidate> candidates = node(place).candidates();
            for (int rank = 0; rank < candidates.size(); rank++) {
                Tree.Split split = candidates.get(rank).split();
                table.whole(place.number())
                        .whole(rank + 1L)
                        .text(input(split).name())
                        .text(test(split))
                        .text(tree.merit())
                        .number(candidates.get(rank).merit())
                        .endRow();
            }
        }
        return table.rows() == 0 ? Optional.empty() : Optional.of(new Part(name, Form.TREE_CANDIDATES, table.build()));
    }

    private String test(Tree.Split split) {
        if (split instanceof Tree.ByLabel) {
            return "a branch for each value";
        }
        int branches = split instanceof Tree.ByGroup groups
                ? 1 + Arrays.stream(groups.branches().toArray()).max().orElse(0)
                : 1 + Region.cuts(split).size();
        return IntStream.range(0, branches)
                .mapToObj(branch ->
                        new Region(input(split)).narrow(split, branch, null).brief())
                .collect(joining(" | "));
    }

    /** All tests of one column are said together, where the first of them stands. */
    private String conditions(Place leaf) {
        Deque<Place> path = new ArrayDeque<>();
        for (Place place = leaf; place.parent() != null; place = place.parent()) {
            path.push(place);
        }
        Map<Integer, Region> regions = new LinkedHashMap<>();
        for (Place place : path) {
            Place parent = requireNonNull(place.parent());
            Tree.Split split = split(parent);
            narrow(
                    regions.computeIfAbsent(split.input(), position -> new Region(input(split))),
                    parent,
                    place.branch());
        }
        return path.isEmpty()
                ? "always"
                : regions.values().stream().map(Region::named).collect(joining(" and "));
    }

    private Region narrow(Region region, Place parent, int branch) {
        return region.narrow(split(parent), branch, node(parent).missingBranch());
    }

    private Field predictionField() {
        return tree.target().withName("prediction").withRole(Role.INPUT);
    }

    private TableBuilder addPrediction(TableBuilder table, Place place) {
        return tree.predictsClasses()
                ? table.code(scorer.prediction(place.index()))
                : table.number(scorer.output(place.index(), 0));
    }

    private double right(Place place) {
        return node(place).classWeights().get(scorer.prediction(place.index()));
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
