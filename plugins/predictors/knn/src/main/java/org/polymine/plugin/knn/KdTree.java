package org.polymine.plugin.knn;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * An exact index (Friedman, Bentley and Finkel 1977), with a cell's distance kept up axis by axis (Arya and Mount 1993).
 * Categories are split by their codes: all cases on the far side of such a split differ from the query.
 */
final class KdTree {
    private static final int LEAF_SIZE = 16;
    private static final int SAMPLED_PAIRS = 48;

    /** Sparse columns split off a few cases at a time. Below this depth the rest are scanned. */
    private static final int MAX_DEPTH = 100;

    private sealed interface Node {}

    private record Leaf(int from, int to) implements Node {}

    private record Fork(int axis, double lowEdge, double highEdge, Node low, Node high) implements Node {}

    private final Cases cases;
    private final Node root;

    KdTree(Cases given) {
        int[] order = IntStream.range(0, given.size()).toArray();
        root = build(given, order, 0, order.length, 0);
        cases = given.inOrder(order);
    }

    /** In the order that {@link #search} refers to. */
    Cases cases() {
        return cases;
    }

    private static Node build(Cases cases, int[] order, int from, int to, int depth) {
        int axis = to - from <= LEAF_SIZE || depth == MAX_DEPTH ? -1 : widestAxis(cases, order, from, to);
        if (axis < 0) {
            return new Leaf(from, to);
        }
        IntToDoubleFunction place = at -> cases.axis(axis).place(cases.value(order[at], axis));
        double[] sorted = IntStream.range(from, to).mapToDouble(place).sorted().toArray();
        int cut = cutNearestTheMiddle(sorted);
        for (int at = from, low = from; at < to; at++) {
            if (place.applyAsDouble(at) < sorted[cut]) {
                int index = order[at];
                order[at] = order[low];
                order[low++] = index;
            }
        }
        return new Fork(
                axis,
                sorted[cut - 1],
                sorted[cut],
                build(cases, order, from, from + cut, depth + 1),
                build(cases, order, from + cut, to, depth + 1));
    }

    /** The values are not all equal. */
    private static int cutNearestTheMiddle(double[] sorted) {
        int best = 0;
        for (int cut = 1; cut < sorted.length; cut++) {
            if (sorted[cut - 1] < sorted[cut]
                    && Math.abs(2 * cut - sorted.length) < Math.abs(2 * best - sorted.length)) {
                best = cut;
            }
        }
        return best;
    }

    /** The axis on which some pairs of cases differ most, or -1 if they differ on none. */
    private static int widestAxis(Cases cases, int[] order, int from, int to) {
        double[] spreads = new double[cases.dimensions()];
        Random pairs = new Random(from);
        for (int pair = Math.min(SAMPLED_PAIRS, to - from); pair > 0; pair--) {
            int one = order[pairs.nextInt(from, to)];
            int other = order[pairs.nextInt(from, to)];
            for (int index = 0; index < spreads.length; index++) {
                Axis axis = cases.axis(index);
                spreads[index] +=
                        axis.between(axis.place(cases.value(one, index)), axis.place(cases.value(other, index)));
            }
        }
        return IntStream.range(0, spreads.length)
                .filter(axis -> spreads[axis] > 0)
                .reduce((best, axis) -> spreads[axis] > spreads[best] ? axis : best)
                .orElse(-1);
    }

    /** A query's value on an axis is NaN where it has none. */
    List<Neighbours.Near> search(double[] query, int k) {
        Neighbours found = new Neighbours(k);
        search(root, query, new double[query.length], 0, found);
        return found.list();
    }

    /** {@code offsets} add up to {@code bound}, which no case of the node is nearer than. */
    private void search(Node node, double[] query, double[] offsets, double bound, Neighbours found) {
        if (node instanceof Leaf leaf) {
            for (int index = leaf.from(); index < leaf.to(); index++) {
                double squared = cases.distance(query, index, found.limit());
                if (squared <= found.limit()) {
                    found.add(new Neighbours.Near(index, squared, cases.weight(index)));
                }
            }
            return;
        }
        Fork fork = (Fork) node;
        int axis = fork.axis();
        boolean lowIsNear = query[axis] - fork.lowEdge() < fork.highEdge() - query[axis];
        search(lowIsNear ? fork.low() : fork.high(), query, offsets, bound, found);
        double before = offsets[axis];
        double after = Double.isNaN(query[axis])
                ? 0
                : cases.axis(axis).between(query[axis], lowIsNear ? fork.highEdge() : fork.lowEdge());
        double farBound = after > before ? bound + (after - before) : bound;
        if (farBound <= found.limit() * Neighbours.TIE) {
            offsets[axis] = Math.max(before, after);
            search(lowIsNear ? fork.high() : fork.low(), query, offsets, farBound, found);
            offsets[axis] = before;
        }
    }
}
