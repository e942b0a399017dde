package org.polymine.kernels.trees;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Tree;

/** Puts grown trees in the platform's form. */
public final class StoredTrees {
    public static final int MOST_CANDIDATES = 5;

    /** A stored test of categories names every label of its column. */
    private static final long MOST_LABELS_NAMED = 50_000_000;

    /** Shared, since most class weights of a large tree are zero. */
    private static final Double ZERO = 0.0;

    private StoredTrees() {}

    /** A row with no branch stops at the node. */
    public static Tree of(GrownNode root, TrainingSet data, String merit) {
        List<GrownNode> order = root.levelOrder();
        requireRoom(order);
        List<Tree.Node> nodes = new ArrayList<>(order.size());
        int nextChild = 1;
        for (GrownNode node : order) {
            Integer[] children = new Integer[node.children().size()];
            for (int branch = 0; branch < children.length; branch++) {
                children[branch] = nextChild++;
            }
            Tree.Candidate[] candidates = new Tree.Candidate[node.ratings().size()];
            for (int rank = 0; rank < candidates.length; rank++) {
                Rating rating = node.ratings().get(rank);
                candidates[rank] = new Tree.Candidate(rating.question().toSplit(), rating.merit());
            }
            int gapBranch = node.isLeaf() ? Question.NO_BRANCH : node.question().gapBranch;
            nodes.add(new Tree.Node(
                    boxed(node.labelWeights),
                    node.estimate,
                    node.isLeaf() ? null : candidates[0].split(),
                    List.of(children),
                    gapBranch == Question.NO_BRANCH ? null : gapBranch,
                    List.of(candidates)));
        }
        return new Tree(data.inputs(), data.target(), nodes, Tree.WhenMissing.STOP, merit);
    }

    public static List<Double> boxed(double[] classWeights) {
        Double[] boxes = new Double[classWeights.length];
        for (int label = 0; label < boxes.length; label++) {
            boxes[label] = classWeights[label] == 0 ? ZERO : Double.valueOf(classWeights[label]);
        }
        return List.of(boxes);
    }

    /** The warning for a tree with no test, given the reason that holds if the data itself has none. */
    public static List<String> whyOneLeaf(GrownNode root, TrainingSet data, String otherwise) {
        if (!root.isLeaf()) {
            return List.of();
        }
        String reason = Sample.of(data, data.weights()).isPure()
                ? "all rows have the same target."
                : data.attributes().isEmpty() ? "there are no input columns." : otherwise;
        return List.of("The tree is a single leaf, because " + reason);
    }

    private static void requireRoom(List<GrownNode> nodes) {
        long named = 0;
        Field widest = null;
        for (GrownNode node : nodes) {
            for (Rating rating : node.ratings()) {
                Field field = rating.question().attribute.field;
                named += field.labels().size();
                widest = widest == null
                                || field.labels().size() > widest.labels().size()
                        ? field
                        : widest;
                if (named > MOST_LABELS_NAMED) {
                    throw new RefusedException("The tree is too large to store, because '" + widest.name() + "' has "
                            + widest.labels().size() + " labels. Set max-depth, group the rare labels"
                            + " (--prepare group-values), or give the column the role ignore.");
                }
            }
        }
    }
}
