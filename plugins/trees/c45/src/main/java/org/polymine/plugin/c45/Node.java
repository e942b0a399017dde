package org.polymine.plugin.c45;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Tree;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.StoredTrees;
import org.polymine.kernels.trees.TrainingSet;

/** A node while the tree is grown and pruned. Nothing walks nodes by recursion, since a tree may be very deep. */
final class Node {
    double[] classWeights = {};

    @Nullable
    Question question;

    /** The best tests where the question was chosen, which for a raised branch was on fewer rows. */
    List<Tree.Candidate> candidates = List.of();

    List<Node> children = List.of();

    /** The training errors of this subtree once collapsed, before any pruning. */
    double grownErrors;

    /** The errors that pruning expects of this subtree. */
    double estimatedErrors;

    /** Whether any training row lacks a value that this subtree tests it on. */
    boolean meetsGaps;

    /** Whether this subtree has been collapsed and pruned by a job of its own. */
    boolean finished;

    boolean isLeaf() {
        return question == null;
    }

    void makeLeaf() {
        question = null;
        candidates = List.of();
        children = List.of();
    }

    double weight() {
        return Sample.sum(classWeights);
    }

    /** The training errors of this node as a leaf. */
    double errors() {
        return errors(classWeights);
    }

    static double errors(double[] classWeights) {
        double most = 0;
        for (double weight : classWeights) {
            most = Math.max(most, weight);
        }
        return Sample.sum(classWeights) - most;
    }

    /** This subtree in the stored form, level by level. */
    Tree toTree(TrainingSet data) {
        List<Node> order = new ArrayList<>(List.of(this));
        List<Tree.Node> nodes = new ArrayList<>();
        for (int index = 0; index < order.size(); index++) {
            Node node = order.get(index);
            nodes.add(new Tree.Node(
                    StoredTrees.boxed(node.classWeights),
                    null,
                    node.question == null ? null : node.question.toSplit(),
                    node.isLeaf()
                            ? List.of()
                            : IntStream.range(order.size(), order.size() + node.children.size())
                                    .boxed()
                                    .toList(),
                    null,
                    node.candidates));
            order.addAll(node.children);
        }
        return new Tree(data.inputs(), data.target(), nodes, Tree.WhenMissing.SPREAD, "gain ratio");
    }
}
