package org.polymine.plugin.gradientboosting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Grows trees by always splitting the leaf that gains the most. Only the smaller child's histogram is counted; the other is
 * what is left of the parent's. One thread at a time uses it.
 */
final class LeafWiseGrower {
    /** A tree moves the log odds by at most this times the learning rate, however flat the loss is. */
    private static final double LONGEST_STEP = 10;

    private final Problem problem;
    private final Bins bins;
    private final Scored rows;
    private final Histograms histograms;
    private final boolean evenWeights;
    private final int minLeaf;

    /** Positions among the rows, with each leaf's together and ascending. */
    private final int[] order;

    private final int[] spare;
    private final long[] packedSlopes;

    private static final class Leaf {
        final SmallTree node = new SmallTree();
        final int from;
        final int to;
        final int depth;
        final long sum;
        long[] histogram = {};

        @Nullable
        Split split;

        Leaf(int from, int to, int depth, long sum) {
            this.from = from;
            this.to = to;
            this.depth = depth;
            this.sum = sum;
        }

        double gain() {
            return split == null ? -1 : split.gain();
        }
    }

    LeafWiseGrower(Problem problem, Scored rows, Histograms histograms) {
        this.problem = problem;
        this.rows = rows;
        this.histograms = histograms;
        bins = problem.bins();
        minLeaf = problem.minLeaf();
        evenWeights = Arrays.stream(rows.weights).allMatch(weight -> weight == rows.weights[0]);
        order = new int[rows.size()];
        spare = new int[rows.size()];
        packedSlopes = new long[rows.size()];
    }

    /** Grows a tree for one score, and adds its steps to it. A tree with no test takes no step. */
    SmallTree grow(int score) {
        Slopes slopes = new Slopes(rows.falls[score], rows.curvatures[score], packedSlopes);
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        Leaf root = new Leaf(0, order.length, 0, slopes.sum);
        root.histogram = histograms.count(order, 0, order.length, slopes);
        search(root, slopes);
        List<Leaf> leaves = new ArrayList<>(List.of(root));
        while (leaves.size() < problem.params().leaves()) {
            int best = 0;
            for (int index = 1; index < leaves.size(); index++) {
                best = leaves.get(index).gain() > leaves.get(best).gain() ? index : best;
            }
            Split split = leaves.get(best).split;
            if (split == null) {
                break;
            }
            leaves.addAll(divide(
                    leaves.remove(best),
                    split,
                    slopes,
                    leaves.size() + 2 < problem.params().leaves()));
        }
        // The root's test need not gain, since those below it may, as with an exclusive or.
        if (root.gain() <= 0 && leaves.size() <= 2) {
            return new SmallTree();
        }
        leaves.forEach(leaf -> takeStep(leaf, slopes, rows.scores[score]));
        return root.node;
    }

    private List<Leaf> divide(Leaf parent, Split split, Slopes slopes, boolean moreToCome) {
        problem.context().checkCancelled();
        int middle = partition(parent.from, parent.to, split);
        Leaf left = new Leaf(parent.from, middle, parent.depth + 1, split.leftSum());
        Leaf right = new Leaf(middle, parent.to, parent.depth + 1, parent.sum - split.leftSum());
        parent.node.fork(split, left.node, right.node);
        if (moreToCome && !Objects.equals(problem.params().maxDepth(), left.depth)) {
            boolean leftIsSmaller = middle - parent.from <= parent.to - middle;
            Leaf smaller = leftIsSmaller ? left : right;
            Leaf larger = leftIsSmaller ? right : left;
            smaller.histogram = histograms.count(order, smaller.from, smaller.to, slopes);
            larger.histogram = parent.histogram;
            for (int cell = 0; cell < bins.cells; cell++) {
                larger.histogram[cell] -= smaller.histogram[cell];
            }
            search(left, slopes);
            search(right, slopes);
        }
        return List.of(left, right);
    }

    /** Puts the rows that go left first, and returns where the others begin. */
    private int partition(int from, int to, Split split) {
        long[] word = histograms.wordOf(split.column());
        int shift = Bins.shift(split.column());
        byte[] goesLeft = split.table();
        int lefts = from;
        int rights = 0;
        for (int at = from; at < to; at++) {
            int position = order[at];
            int left = goesLeft[(int) (word[position] >>> shift) & 0xFF];
            order[lefts] = position;
            spare[rights] = position;
            lefts += left;
            rights += 1 - left;
        }
        System.arraycopy(spare, 0, order, lefts, rights);
        return lefts;
    }

    private void search(Leaf leaf, Slopes slopes) {
        double weight = evenWeights ? rows.weights[0] * (leaf.to - leaf.from) : 0;
        for (int at = leaf.from; !evenWeights && at < leaf.to; at++) {
            weight += rows.weights[order[at]];
        }
        if (weight > 2 * minLeaf - 0.5) {
            leaf.split = new SplitSearch(
                            leaf.histogram, leaf.sum, slopes, problem.params().l2(), minLeaf / weight)
                    .best(bins, leaf.depth > 0);
        }
    }

    private void takeStep(Leaf leaf, Slopes slopes, double[] scores) {
        double newton = Slopes.fall(leaf.sum)
                * slopes.fallUnit
                / (Slopes.curvature(leaf.sum) * slopes.curvatureUnit
                        + problem.params().l2());
        double step = problem.params().learningRate()
                * (problem.data().hasClasses() ? Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, newton)) : newton);
        leaf.node.step = step;
        for (int at = leaf.from; at < leaf.to; at++) {
            scores[order[at]] += step;
        }
    }
}
