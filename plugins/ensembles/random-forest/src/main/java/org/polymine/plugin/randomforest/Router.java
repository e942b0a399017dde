package org.polymine.plugin.randomforest;

import org.polymine.api.Forest;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.TrainingSet;

/** Sends training rows down a stored tree. */
final class Router {
    private final Forest.Member tree;
    private final Attribute[] attributes;
    private final int[] right;

    Router(Forest.Member tree, TrainingSet data) {
        this.tree = tree;
        attributes = data.attributes().toArray(Attribute[]::new);
        right = tree.rightChildren();
    }

    /** A position in the inputs, or {@link Forest#LEAF}. */
    int tested(int node) {
        return tree.tested().get(node);
    }

    int leaf(int row) {
        return leaf(0, row, Forest.LEAF, row);
    }

    /** The leaf below a node, for a row that takes one input's value from another row. */
    int leaf(int from, int row, int input, int donor) {
        int node = from;
        while (tested(node) != Forest.LEAF) {
            node = child(node, tested(node) == input ? donor : row);
        }
        return node;
    }

    int child(int node, int row) {
        Attribute attribute = attributes[tested(node)];
        int code = attribute.codes[row];
        boolean left = code == Attribute.MISSING
                ? tree.missingLeft().get(node) == 1
                : attribute.isNumeric()
                        ? attribute.value(code) <= tree.thresholds().get(node)
                        : lists(node, code - 1);
        return left ? node + 1 : right[node];
    }

    /** The labels ascend. */
    private boolean lists(int node, int label) {
        int low = tree.starts().get(node);
        for (int high = tree.starts().get(node + 1); low < high; ) {
            int middle = (low + high) >>> 1;
            int found = tree.codes().get(middle);
            if (found == label) {
                return true;
            } else if (found < label) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return false;
    }

    /** Adds a leaf's values to a sum for each output. */
    void add(int leaf, double[] sums) {
        for (int at = tree.starts().get(leaf); at < tree.starts().get(leaf + 1); at++) {
            sums[tree.codes().get(at)] += tree.values().get(at);
        }
    }

    /** What a leaf adds to one output. */
    double value(int leaf, int output) {
        for (int at = tree.starts().get(leaf); at < tree.starts().get(leaf + 1); at++) {
            if (tree.codes().get(at) == output) {
                return tree.values().get(at);
            }
        }
        return 0;
    }
}
