package org.polymine.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A classification tree. A row takes the class shares of the leaf that it reaches; a leaf with no weight takes those
 * of its parent. Where a tested value is missing, the row goes down every branch, in proportion to the branches'
 * training weights. Of classes with equal shares, the earlier label is predicted.
 *
 * @param nodes the root first, and every node before its children; a flat list, so that depth needs no stack
 */
public record Tree(List<Field> inputs, Field target, List<Node> nodes) implements Model {
    public Tree {
        inputs = List.copyOf(inputs);
        nodes = List.copyOf(nodes);
        if (nodes.isEmpty() || !(nodes.get(0).weight() > 0)) {
            throw new IllegalArgumentException("A tree needs a root with some weight");
        }
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            if (node.classWeights().size() != target.labels().size()) {
                throw new IllegalArgumentException("Node " + index + " needs one weight for each class");
            }
            Split split = node.split();
            if (split != null && node.children().size() != branches(split, inputs.get(split.input()))) {
                throw new IllegalArgumentException(
                        "Node " + index
                                + " needs a Threshold on a quantity with two children, or a ByLabel with a child for each label");
            }
            for (int child : node.children()) {
                if (child <= index || child >= nodes.size()) {
                    throw new IllegalArgumentException("Node " + index + " must come before its child " + child);
                }
            }
        }
    }

    private static int branches(Split split, Field tested) {
        return split instanceof Threshold
                ? (tested.type().isQuantity() ? 2 : 0)
                : tested.labels().size();
    }

    /**
     * One node.
     *
     * @param classWeights the training weight that reached it, for each of the target's labels
     * @param split null for a leaf
     * @param children positions in the tree's nodes, one for each branch
     */
    public record Node(List<Double> classWeights, @Nullable Split split, List<Integer> children) {
        public Node {
            classWeights = List.copyOf(classWeights);
            children = List.copyOf(children);
            if ((split == null) != children.isEmpty()) {
                throw new IllegalArgumentException("A node has children if, and only if, it has a split");
            }
        }

        /** A node with no test. */
        public static Node leaf(List<Double> classWeights) {
            return new Node(classWeights, null, List.of());
        }

        /** All the training weight that reached it. */
        public double weight() {
            double sum = 0;
            for (double classWeight : classWeights) {
                sum += classWeight;
            }
            return sum;
        }
    }

    /** The test at a node. */
    public sealed interface Split {
        /** The position of the tested column in the tree's inputs. */
        int input();
    }

    /** Two branches: values up to and including {@code value}, then those above it. */
    public record Threshold(int input, double value) implements Split {}

    /** One branch for each of the input's labels, in their order. */
    public record ByLabel(int input) implements Split {}
}
