package org.polymine.engine.score;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.engine.table.NamedColumn;

/** Sends rows down a {@link Tree}. */
public final class TreeScorer {
    private final Tree tree;
    private final double[] weights;
    private final double[][] shares;
    /** A column that was empty in training counts as numeric, and must not refuse words when it is never tested. */
    private final BitSet tested = new BitSet();

    public TreeScorer(Tree tree) {
        this.tree = tree;
        this.weights = tree.nodes().stream().mapToDouble(Tree.Node::weight).toArray();
        this.shares = new double[weights.length][];
        for (int index = 0; index < weights.length; index++) {
            Tree.Node node = tree.nodes().get(index);
            if (node.split() != null) {
                tested.set(node.split().input());
            }
            double weight = weights[index];
            if (weight > 0) {
                shares[index] = node.classWeights().stream()
                        .mapToDouble(classWeight -> classWeight / weight)
                        .toArray();
            }
            for (int child : node.children()) {
                shares[child] = shares[index];
            }
        }
    }

    /** A class's probability at a node; a node that no training row reached has its parent's. */
    public double share(int node, int label) {
        return shares[node][label];
    }

    public int prediction(int node) {
        return Predictions.likeliest(shares[node].length, label -> shares[node][label]);
    }

    Predictions predict(Table rows, ColumnMatcher matcher, Context context) {
        double[][] numbers = new double[tree.inputs().size()][];
        int[][] codes = new int[numbers.length][];
        for (int input = 0; input < numbers.length; input++) {
            Field field = tree.inputs().get(input);
            if (!field.type().isQuantity()) {
                codes[input] = matcher.codes(NamedColumn.in(rows, field.name()), field);
            } else if (tested.get(input)) {
                numbers[input] = matcher.numbers(NamedColumn.in(rows, field.name()), field);
            }
        }
        double[][] byClass = new double[tree.target().labels().size()][rows.rows()];
        Deque<Visit> pending = new ArrayDeque<>();
        for (int row = 0; row < rows.rows(); row++) {
            context.checkCancelled();
            pending.push(new Visit(0, 1));
            while (!pending.isEmpty()) {
                Visit visit = pending.pop();
                int stop = descend(visit.node(), row, numbers, codes);
                if (!spread(stop, visit.fraction(), pending)) {
                    for (int label = 0; label < byClass.length; label++) {
                        byClass[label][row] += visit.fraction() * shares[stop][label];
                    }
                }
            }
        }
        return new Predictions(tree.target().labels(), byClass);
    }

    /** The part of a row that has reached a node. */
    private record Visit(int node, double fraction) {}

    /** Goes down to a leaf, or to a node whose tested value is missing. */
    private int descend(int from, int row, double[][] numbers, int[][] codes) {
        int index = from;
        for (Tree.Node node = tree.nodes().get(index);
                node.split() != null;
                node = tree.nodes().get(index)) {
            int branch;
            if (node.split() instanceof Tree.Threshold threshold) {
                double value = numbers[threshold.input()][row];
                branch = Double.isNaN(value) ? -1 : value <= threshold.value() ? 0 : 1;
            } else {
                branch = codes[node.split().input()][row];
            }
            if (branch < 0) {
                break;
            }
            index = node.children().get(branch);
        }
        return index;
    }

    /** Divides a row among a node's branches, and says whether there were any. */
    private boolean spread(int node, double fraction, Deque<Visit> pending) {
        List<Integer> children = tree.nodes().get(node).children();
        double total = 0;
        for (int child : children) {
            total += weights[child];
        }
        for (int child : children) {
            if (weights[child] > 0) {
                pending.push(new Visit(child, fraction * weights[child] / total));
            }
        }
        return total > 0;
    }
}
