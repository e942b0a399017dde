package org.polymine.kernels.trees;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Tree;

/** A node while its tree is grown and pruned. Nothing walks nodes by recursion, since a tree may be very deep. */
public final class GrownNode {
    /** For each of the target's labels. */
    public final double[] labelWeights;

    /** Null for classes. */
    public final Tree.@Nullable Estimate estimate;

    private List<Rating> ratings = List.of();
    private List<GrownNode> children = List.of();

    GrownNode(Sample sample) {
        labelWeights = sample.labelWeights;
        estimate = sample.estimate;
    }

    /** Takes the best few tests, of which the first is made. */
    void split(List<Rating> best, List<GrownNode> branches) {
        ratings = best;
        children = branches;
    }

    public void makeLeaf() {
        split(List.of(), List.of());
    }

    public boolean isLeaf() {
        return children.isEmpty();
    }

    /** For a node that is no leaf. */
    public Question question() {
        return ratings.get(0).question();
    }

    List<Rating> ratings() {
        return ratings;
    }

    public List<GrownNode> children() {
        return children;
    }

    /** This subtree level by level, so that a node's children follow it and stand together. */
    public List<GrownNode> levelOrder() {
        List<GrownNode> order = new ArrayList<>(List.of(this));
        for (int index = 0; index < order.size(); index++) {
            order.addAll(order.get(index).children);
        }
        return order;
    }
}
