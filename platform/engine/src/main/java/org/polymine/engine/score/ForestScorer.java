package org.polymine.engine.score;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Forest;
import org.polymine.engine.work.RunContext;

/** Adds up the leaves of a {@link Forest}, a tree at a time, so that the tree stays in the processor's cache. */
final class ForestScorer implements FormScorer {
    private final Forest forest;
    private final List<int[]> rightChildren;
    private final BitSet tested = new BitSet();

    ForestScorer(Forest forest) {
        this.forest = forest;
        this.rightChildren =
                forest.trees().stream().map(Forest.Member::rightChildren).toList();
        for (Forest.Member tree : forest.trees()) {
            for (int node = 0; node < tree.size(); node++) {
                if (tree.tested().get(node) != Forest.LEAF) {
                    tested.set(tree.tested().get(node));
                }
            }
        }
    }

    @Override
    public double[][] outputs(MatchedRows rows, RunContext context) {
        double[][] numbers = new double[forest.inputs().size()][];
        int[][] codes = new int[numbers.length][];
        tested.stream().forEach(input -> {
            Field field = forest.inputs().get(input);
            if (field.type().isQuantity()) {
                numbers[input] = rows.numbers(field);
            } else {
                codes[input] = rows.codes(field);
            }
        });
        double[][] sums = new double[forest.outputs()][rows.size()];
        for (int output = 0; output < sums.length; output++) {
            Arrays.fill(sums[output], forest.start().get(output));
        }
        for (int index = 0; index < forest.trees().size(); index++) {
            context.checkCancelled();
            Forest.Member tree = forest.trees().get(index);
            int[] right = rightChildren.get(index);
            for (int row = 0; row < rows.size(); row++) {
                int leaf = leaf(tree, right, numbers, codes, row);
                for (int at = tree.starts().get(leaf); at < tree.starts().get(leaf + 1); at++) {
                    sums[tree.codes().get(at)][row] += tree.values().get(at);
                }
            }
        }
        return Links.apply(forest.link(), forest, sums);
    }

    private static int leaf(Forest.Member tree, int[] right, double[][] numbers, int[][] codes, int row) {
        int node = 0;
        for (int input = tree.tested().get(0);
                input != Forest.LEAF;
                input = tree.tested().get(node)) {
            boolean left;
            if (numbers[input] != null) {
                double value = numbers[input][row];
                left = Double.isNaN(value)
                        ? tree.missingLeft().get(node) == 1
                        : value <= tree.thresholds().get(node);
            } else {
                int code = codes[input][row];
                left = code == Column.Nominal.MISSING ? tree.missingLeft().get(node) == 1 : lists(tree, node, code);
            }
            node = left ? node + 1 : right[node];
        }
        return node;
    }

    private static boolean lists(Forest.Member tree, int node, int code) {
        for (int at = tree.starts().get(node); at < tree.starts().get(node + 1); at++) {
            if (tree.codes().get(at) == code) {
                return true;
            }
        }
        return false;
    }
}
