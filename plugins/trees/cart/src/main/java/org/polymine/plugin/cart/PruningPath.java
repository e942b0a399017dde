package org.polymine.plugin.cart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.polymine.api.Tree;
import org.polymine.kernels.trees.GrownNode;
import org.polymine.kernels.trees.Radix;
import org.polymine.kernels.trees.Sample;

/**
 * The nested subtrees that cost least as the price of a leaf rises (Breiman et al. 1984, chapter 3). Errors and prices are
 * shares of the root's error. One pass from the leaves up finds the price at which each test goes, in n log² n time.
 */
final class PruningPath {
    /** Prices that differ by less than this are equal but for rounding. */
    private static final double TIE = 1e-13;

    /** The smallest subtree that costs least from this price up to that of the step before. */
    record Step(double complexity, int leaves, double error) {}

    /** Tests that go together, and the error that they save. */
    private record Link(double saved, int tests) {
        double price() {
            return saved / tests;
        }
    }

    private final List<GrownNode> nodes;
    private final int[] firstChild;
    private final double rootError;

    /** For each node, the error that its own test saves. */
    private final double[] saved;

    /** For each test, the least price at which it is gone. */
    private final double[] prices;

    private final List<Step> steps = new ArrayList<>();

    PruningPath(GrownNode root) {
        nodes = root.levelOrder();
        rootError = error(root);
        firstChild = new int[nodes.size()];
        saved = new double[nodes.size()];
        prices = new double[nodes.size()];
        for (int index = 0, next = 1; index < nodes.size(); index++) {
            GrownNode node = nodes.get(index);
            firstChild[index] = next;
            if (!node.isLeaf()) {
                saved[index] =
                        Math.max(0, error(node) - error(nodes.get(next)) - error(nodes.get(next + 1))) / rootError;
                next += 2;
            }
        }
        priceTests();
        listSteps();
    }

    /** The weight that a node as a leaf gets wrong, or its sum of squared errors. */
    private static double error(GrownNode node) {
        Tree.Estimate estimate = node.estimate;
        return estimate != null
                ? estimate.weight() * estimate.deviation() * estimate.deviation()
                : Sample.sum(node.labelWeights) - node.labelWeights[likeliest(node)];
    }

    static int likeliest(GrownNode node) {
        int likeliest = 0;
        for (int label = 1; label < node.labelWeights.length; label++) {
            likeliest = node.labelWeights[label] > node.labelWeights[likeliest] ? label : likeliest;
        }
        return likeliest;
    }

    private void priceTests() {
        // Read from the last node to the first, parents need their children's links in the order that those were made.
        Deque<PriorityQueue<Link>> waiting = new ArrayDeque<>();
        Comparator<Link> dearestFirst = Comparator.comparingDouble(Link::price).reversed();
        for (int index = nodes.size() - 1; index >= 0; index--) {
            if (nodes.get(index).isLeaf()) {
                waiting.add(new PriorityQueue<>(1, dearestFirst));
                continue;
            }
            PriorityQueue<Link> links = merge(waiting.remove(), waiting.remove());
            Link own = new Link(saved[index], 1);
            // A test below that would outlast this one holds it up, and they go together.
            while (!links.isEmpty() && links.element().price() >= own.price()) {
                Link below = links.remove();
                own = new Link(own.saved() + below.saved(), own.tests() + below.tests());
            }
            prices[index] = own.price();
            links.add(own);
            waiting.add(links);
        }
        for (int index = 0; index < nodes.size(); index++) {
            for (int branch = 0; branch < nodes.get(index).children().size(); branch++) {
                prices[child(index, branch)] = Math.min(prices[child(index, branch)], prices[index]);
            }
        }
    }

    private static PriorityQueue<Link> merge(PriorityQueue<Link> one, PriorityQueue<Link> other) {
        if (one.size() < other.size()) {
            return merge(other, one);
        }
        one.addAll(other);
        return one;
    }

    private void listSteps() {
        int[] cheapestFirst = Radix.order(prices);
        int leaves = 1;
        double error = 1;
        double last = Double.POSITIVE_INFINITY;
        for (int at = cheapestFirst.length - 1; at >= 0 && prices[cheapestFirst[at]] > TIE; at--) {
            int index = cheapestFirst[at];
            if (prices[index] < last - TIE) {
                last = prices[index];
                steps.add(new Step(last, leaves, Math.max(0, error)));
            }
            leaves++;
            error -= saved[index];
        }
        steps.add(new Step(0, leaves, error > TIE ? error : 0));
    }

    /** From the root alone to the smallest subtree that errs no more than the whole tree. */
    List<Step> steps() {
        return steps;
    }

    /** The step that costs least at a price. */
    int stepAt(double complexity) {
        int step = 0;
        while (steps.get(step).complexity() > complexity + TIE) {
            step++;
        }
        return step;
    }

    /** Cuts the grown tree down, after which only the steps may be read. */
    void pruneTo(int step) {
        for (int index = 0; index < nodes.size(); index++) {
            if (!keeps(index, steps.get(step).complexity())) {
                nodes.get(index).makeLeaf();
            }
        }
    }

    /** Whether a node still has its test at a price. */
    boolean keeps(int index, double complexity) {
        return prices[index] > complexity + TIE;
    }

    double rootError() {
        return rootError;
    }

    /** The root first. */
    List<GrownNode> nodes() {
        return nodes;
    }

    int child(int index, int branch) {
        return firstChild[index] + branch;
    }
}
