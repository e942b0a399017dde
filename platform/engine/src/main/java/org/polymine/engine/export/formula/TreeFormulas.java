package org.polymine.engine.export.formula;

import static org.polymine.engine.export.formula.Formula.Constant.ONE;
import static org.polymine.engine.export.formula.Formula.Constant.ZERO;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.Forest;
import org.polymine.api.RuleSet;
import org.polymine.api.Tree;
import org.polymine.engine.score.Region;
import org.polymine.engine.score.TreeScorer;

/** One output of a tree, as nested cases. */
public final class TreeFormulas {
    private final Tree tree;
    private final TreeScorer scorer;
    private final Columns columns;

    TreeFormulas(Tree tree, Columns columns) {
        this.tree = tree;
        this.scorer = new TreeScorer(tree);
        this.columns = columns;
    }

    /** The labels that take a branch as themselves, and not as missing values. */
    public static List<String> labelsOf(Tree.Split split, Field input, int branch) {
        return IntStream.range(0, input.labels().size())
                .filter(label -> branch
                        == (split instanceof Tree.ByGroup groups
                                ? groups.branches().get(label)
                                : label))
                .mapToObj(input.labels()::get)
                .toList();
    }

    Formula of(int index, int output) {
        Tree.Node node = tree.nodes().get(index);
        Formula own = Formula.number(scorer.output(index, output));
        Tree.Split split = node.split();
        if (split == null) {
            return own;
        }
        List<Formula> children =
                node.children().stream().map(child -> of(child, output)).toList();
        Integer missing = node.missingBranch();
        double total = node.children().stream()
                .mapToDouble(child -> tree.nodes().get(child).weight())
                .sum();
        if (missing == null && (tree.whenMissing() == Tree.WhenMissing.STOP || total == 0)) {
            return byBranch(split, children::get, own);
        }
        // Each child is written once, times the part of the row that goes to it.
        return missing != null && split instanceof Tree.Threshold threshold && missing < 2
                ? twoWay(
                        column(split),
                        new Formula.Compare(column(split), RuleSet.Operator.AT_MOST, Formula.number(threshold.value())),
                        missing == 0,
                        children.get(0),
                        children.get(1))
                : Formula.sum(IntStream.range(0, children.size())
                        .mapToObj(branch -> {
                            double part = missing != null
                                    ? (missing == branch ? 1 : 0)
                                    : tree.nodes()
                                                    .get(node.children().get(branch))
                                                    .weight()
                                            / total;
                            return Formula.product(List.of(taking(split, branch, part), children.get(branch)));
                        })
                        .toList());
    }

    /** 1 for a row that takes the branch, 0 for one that takes another, and otherwise {@code part}. */
    private Formula taking(Tree.Split split, int branch, double part) {
        if (split instanceof Tree.ByLabel) {
            List<String> labels = labelsOf(split, tree.inputs().get(split.input()), branch);
            return Formula.ifMissing(
                    column(split),
                    Formula.number(part),
                    labels.isEmpty() ? ZERO : Formula.flag(new Formula.Among(column(split), labels)));
        }
        return byBranch(split, other -> other == branch ? ONE : ZERO, Formula.number(part));
    }

    private Formula byBranch(Tree.Split split, IntFunction<Formula> value, Formula whenMissing) {
        Field input = tree.inputs().get(split.input());
        Formula.Ref column = column(split);
        List<Formula.Case> cases = new ArrayList<>(
                List.of(new Formula.Case(Formula.call(Formula.Function.IS_MISSING, column), whenMissing)));
        if (input.type().isQuantity()) {
            Doubles cuts = Region.cuts(split);
            for (int branch = 0; branch < cuts.size(); branch++) {
                cases.add(new Formula.Case(
                        new Formula.Compare(column, RuleSet.Operator.AT_MOST, Formula.number(cuts.get(branch))),
                        value.apply(branch)));
            }
            return new Formula.Cases(cases, value.apply(cuts.size()));
        }
        for (int branch = 0; branch < input.labels().size(); branch++) {
            List<String> labels = labelsOf(split, input, branch);
            if (!labels.isEmpty()) {
                cases.add(new Formula.Case(new Formula.Among(column, labels), value.apply(branch)));
            }
        }
        return new Formula.Cases(cases, whenMissing);
    }

    private Formula.Ref column(Tree.Split split) {
        return columns.get(tree.inputs().get(split.input()));
    }

    /** One output of a forest's tree, from a node down. */
    static Formula of(Forest forest, Forest.Member tree, int[] right, int node, int output, Columns columns) {
        int from = tree.starts().get(node);
        int to = tree.starts().get(node + 1);
        if (tree.tested().get(node) == Forest.LEAF) {
            return Formula.number(leafValue(tree, node, output));
        }
        Field input = forest.inputs().get(tree.tested().get(node));
        Formula.Ref column = columns.get(input);
        return twoWay(
                column,
                input.type().isQuantity()
                        ? new Formula.Compare(
                                column,
                                RuleSet.Operator.AT_MOST,
                                Formula.number(tree.thresholds().get(node)))
                        : new Formula.Among(
                                column,
                                IntStream.range(from, to)
                                        .mapToObj(at ->
                                                input.labels().get(tree.codes().get(at)))
                                        .toList()),
                tree.missingLeft().get(node) == 1,
                of(forest, tree, right, node + 1, output, columns),
                of(forest, tree, right, right[node], output, columns));
    }

    /** What a leaf of a forest's tree adds to an output. */
    public static double leafValue(Forest.Member tree, int leaf, int output) {
        return IntStream.range(tree.starts().get(leaf), tree.starts().get(leaf + 1))
                .filter(at -> tree.codes().get(at) == output)
                .mapToDouble(tree.values()::get)
                .sum();
    }

    private static Formula twoWay(Formula.Ref column, Formula test, boolean missingLeft, Formula left, Formula right) {
        return Formula.when(
                missingLeft
                        ? Formula.call(Formula.Function.EITHER, Formula.call(Formula.Function.IS_MISSING, column), test)
                        : Formula.call(Formula.Function.BOTH, Formula.call(Formula.Function.IS_KNOWN, column), test),
                left,
                right);
    }
}
