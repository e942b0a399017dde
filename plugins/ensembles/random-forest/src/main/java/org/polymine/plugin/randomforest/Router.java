package org.polymine.plugin.randomforest;

import java.util.List;
import org.polymine.api.Forest;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.TrainingSet;

/** Sends training rows down a stored tree, by their codes. */
final class Router {
    private static final int WORDS = 2;

    private final Forest.Member tree;
    private final int[][] codes;
    private final Kind[] kinds;

    /** For each node, its input above its right child's position, and then its test, side by side for the cache's sake. */
    private final long[] nodes;

    /** How a test is kept. */
    private enum Kind {
        /** As the first code that goes left, above the last. */
        RANGE,
        /** As a bit for each code that goes left. */
        MASK,
        /** Only in the stored tree. */
        LIST
    }

    Router(Forest.Member tree, TrainingSet data) {
        this.tree = tree;
        List<Attribute> attributes = data.attributes();
        codes = attributes.stream().map(attribute -> attribute.codes).toArray(int[][]::new);
        kinds = attributes.stream()
                .map(attribute ->
                        attribute.isNumeric() ? Kind.RANGE : attribute.distinct < Long.SIZE ? Kind.MASK : Kind.LIST)
                .toArray(Kind[]::new);
        int[] right = tree.rightChildren();
        nodes = new long[WORDS * right.length];
        for (int node = 0; node < right.length; node++) {
            int input = tree.tested().get(node);
            nodes[WORDS * node] = ((long) input << Integer.SIZE) | right[node];
            nodes[WORDS * node + 1] = input == Forest.LEAF ? 0 : test(node, attributes.get(input));
        }
    }

    /** The gaps of a test of labels never go left. */
    private long test(int node, Attribute attribute) {
        if (attribute.isNumeric()) {
            long first = 1L - tree.missingLeft().get(node);
            return (first << Integer.SIZE)
                    | attribute.codeAtMost(tree.thresholds().get(node), 1, attribute.distinct + 1);
        }
        long mask = 0;
        for (int at = tree.starts().get(node); at < tree.starts().get(node + 1); at++) {
            mask |= 2L << tree.codes().get(at);
        }
        return mask;
    }

    /** A position in the inputs, or {@link Forest#LEAF}. */
    int tested(int node) {
        return (int) (nodes[WORDS * node] >> Integer.SIZE);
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
        int input = tested(node);
        int code = codes[input][row];
        long test = nodes[WORDS * node + 1];
        int goesRight;
        if (kinds[input] == Kind.RANGE) {
            goesRight = ((code - (int) (test >>> Integer.SIZE)) | ((int) test - code)) >>> (Integer.SIZE - 1);
        } else if (kinds[input] == Kind.MASK) {
            goesRight = (int) (~test >>> code) & 1;
        } else {
            goesRight = lists(node, code - 1) ? 0 : 1;
        }
        // Arithmetic spares a jump that the processor would mispredict.
        return node + 1 + goesRight * ((int) nodes[WORDS * node] - node - 1);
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
