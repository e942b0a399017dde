package org.polymine.plugin.c45;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.trees.TrainingSet;

/**
 * Simplifies a grown tree from the leaves up (Quinlan 1993, chapter 4). A subtree gives way to a leaf, or to its own
 * largest branch, where that is not expected to make more errors.
 */
final class Pruner {
    /** A subtree must correct at least this much weight to be kept at all. */
    private static final double LEAST_CORRECTION = 1e-3;

    /** The simpler tree wins unless it is expected to make this many more errors. */
    private static final double SIMPLICITY_BONUS = 0.1 + Rater.WEIGHT_TIE;

    /**
     * A node on the way down, or, once it has its partition, on the way up.
     *
     * @param raised whether it lies in a branch that was raised, so that what was known of it no longer holds
     */
    private record Visit(Node node, Cases cases, boolean raised, Cases.@Nullable Partition partition) {}

    private final TrainingSet data;
    private final boolean prune;
    private final ErrorEstimate estimate;
    private final Context context;

    Pruner(TrainingSet data, C45.Params params, Context context) {
        this.data = data;
        this.prune = params.prune();
        this.estimate = new ErrorEstimate(params.confidence());
        this.context = context;
    }

    /** Collapses and, if asked, prunes a subtree. Parts that are finished already are not done again. */
    void finish(Node top, Cases cases) {
        collapse(top);
        if (prune) {
            prune(top, cases);
        }
        top.finished = true;
    }

    private static void collapse(Node top) {
        List<Node> parentsFirst = new ArrayList<>(top.finished ? List.of() : List.of(top));
        for (int index = 0; index < parentsFirst.size(); index++) {
            for (Node child : parentsFirst.get(index).children) {
                if (!child.finished) {
                    parentsFirst.add(child);
                }
            }
        }
        for (int index = parentsFirst.size() - 1; index >= 0; index--) {
            Node node = parentsFirst.get(index);
            for (Node child : node.children) {
                node.grownErrors += child.grownErrors;
            }
            if (node.isLeaf() || node.grownErrors >= node.errors() - LEAST_CORRECTION) {
                node.makeLeaf();
                node.grownErrors = node.errors();
            }
        }
    }

    private void prune(Node top, Cases cases) {
        Deque<Visit> visits = new ArrayDeque<>(List.of(new Visit(top, cases, false, null)));
        while (!visits.isEmpty()) {
            context.checkCancelled();
            Visit visit = visits.pop();
            if (visit.partition() != null) {
                decide(visit.node(), visit.cases(), visit.partition(), visits);
            } else if (visit.raised() || !visit.node().finished) {
                descend(visit.node(), visit.cases(), visit.raised(), visits);
            }
        }
    }

    private void descend(Node node, Cases cases, boolean raised, Deque<Visit> visits) {
        if (raised) {
            node.classWeights = cases.classWeights(data);
        }
        if (node.question == null) {
            settleAsLeaf(node);
            return;
        }
        Cases.Partition partition = cases.split(node.question, data);
        visits.push(new Visit(node, cases, raised, partition));
        for (int branch = 0; branch < node.children.size(); branch++) {
            visits.push(
                    new Visit(node.children.get(branch), partition.branches().get(branch), raised, null));
        }
    }

    private void settleAsLeaf(Node node) {
        node.makeLeaf();
        node.estimatedErrors = estimate.ofLeaf(node.classWeights);
        node.meetsGaps = false;
    }

    private void decide(Node node, Cases cases, Cases.Partition partition, Deque<Visit> visits) {
        int largest = 0;
        node.estimatedErrors = 0;
        node.meetsGaps = partition.shared();
        for (int branch = 0; branch < node.children.size(); branch++) {
            Node child = node.children.get(branch);
            node.estimatedErrors += child.estimatedErrors;
            node.meetsGaps |= child.meetsGaps;
            if (child.weight() >= node.children.get(largest).weight() - Rater.WEIGHT_TIE) {
                largest = branch;
            }
        }
        Node branch = node.children.get(largest);
        double asLeaf = estimate.ofLeaf(node.classWeights);
        double asBranch = branch.isLeaf()
                ? asLeaf
                : new Raising(data, estimate, context, node.estimatedErrors + SIMPLICITY_BONUS)
                        .errors(branch, cases, partition.without(largest));
        if (asLeaf <= Math.min(node.estimatedErrors, asBranch) + SIMPLICITY_BONUS) {
            settleAsLeaf(node);
        } else if (asBranch <= node.estimatedErrors + SIMPLICITY_BONUS) {
            node.question = branch.question;
            node.candidates = branch.candidates;
            node.children = branch.children;
            visits.push(new Visit(node, cases, true, null));
        }
    }
}
