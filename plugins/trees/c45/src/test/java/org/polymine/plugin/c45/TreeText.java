package org.polymine.plugin.c45;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.polymine.api.Field;
import org.polymine.api.Tree;

/** A tree in the notation of the reference files: one line for each branch, and (weight/errors) at each leaf. */
final class TreeText {
    private TreeText() {}

    static List<String> lines(Tree tree) {
        List<String> lines = new ArrayList<>();
        addBranches(tree, tree.nodes().get(0), "", lines);
        return lines;
    }

    private static void addBranches(Tree tree, Tree.Node node, String indent, List<String> lines) {
        for (int branch = 0; branch < node.children().size(); branch++) {
            Field input = tree.inputs().get(node.split().input());
            String test = node.split() instanceof Tree.Threshold threshold
                    ? (branch == 0 ? " <= " : " > ")
                            + rounded(threshold.value(), 6).toPlainString()
                    : " = " + input.labels().get(branch);
            Tree.Node child = tree.nodes().get(node.children().get(branch));
            lines.add(indent + input.name() + test + (child.split() == null ? leaf(tree, child, node) : ""));
            addBranches(tree, child, indent + "|   ", lines);
        }
    }

    private static String leaf(Tree tree, Tree.Node leaf, Tree.Node parent) {
        List<Double> shares = (leaf.weight() > 0 ? leaf : parent).classWeights();
        double errors = leaf.weight() - Collections.max(leaf.classWeights());
        return ": " + tree.target().labels().get(shares.indexOf(Collections.max(shares))) + " ("
                + rounded(leaf.weight(), 2).doubleValue()
                + (errors > 1e-6 ? "/" + rounded(errors, 2).doubleValue() : "") + ")";
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }
}
