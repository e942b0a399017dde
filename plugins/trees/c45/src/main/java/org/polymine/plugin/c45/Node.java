package org.polymine.plugin.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Tree;

/** A node while the tree is grown and pruned. Nothing walks nodes by recursion, since a tree may be very deep. */
final class Node {
    /** Shared, since most class weights of a large tree are zero. */
    private static final Double ZERO = 0.0;

    double[] classWeights = {};

    @Nullable
    Question question;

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
        children = List.of();
    }

    double weight() {
        return sum(classWeights);
    }

    /** The training errors of this node as a leaf. */
    double errors() {
        return errors(classWeights);
    }

    static double sum(double[] classWeights) {
        double sum = 0;
        for (double weight : classWeights) {
            sum += weight;
        }
        return sum;
    }

    static double errors(double[] classWeights) {
        double most = 0;
        for (double weight : classWeights) {
            most = Math.max(most, weight);
        }
        return sum(classWeights) - most;
    }

    /** This subtree in the stored form, level by level. */
    Tree toTree(TrainingSet data) {
        List<Node> order = new ArrayList<>(List.of(this));
        List<Tree.Node> nodes = new ArrayList<>();
        for (int index = 0; index < order.size(); index++) {
            Node node = order.get(index);
            Double[] weights = new Double[data.classCount()];
            Arrays.setAll(
                    weights, label -> node.classWeights[label] == 0 ? ZERO : Double.valueOf(node.classWeights[label]));
            nodes.add(
                    node.question == null
                            ? Tree.Node.leaf(List.of(weights))
                            : new Tree.Node(
                                    List.of(weights),
                                    node.question.toSplit(),
                                    IntStream.range(order.size(), order.size() + node.children.size())
                                            .boxed()
                                            .toList()));
            order.addAll(node.children);
        }
        return new Tree(
                data.attributes().stream().map(attribute -> attribute.field).toList(), data.target(), nodes);
    }
}
