package org.polymine.engine.export.pmml;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.Forest;
import org.polymine.api.Predictive;
import org.polymine.api.RuleSet;
import org.polymine.api.Tree;
import org.polymine.engine.export.formula.Columns;
import org.polymine.engine.export.formula.Ending;
import org.polymine.engine.export.formula.TreeFormulas;
import org.polymine.engine.score.Region;
import org.polymine.engine.score.TreeScorer;

/**
 * The nodes of PMML's tree models. Every test says for itself what it does with a missing value, so a row stops at the
 * node where no child takes it.
 */
record Nodes(Predictive model, Columns columns, Ending ending) {
    private static final Pattern PLAIN = Pattern.compile("[^\\s\"\\\\]+( [^\\s\"\\\\]+)*");

    Tag of(Tree tree) {
        return of(tree, new TreeScorer(tree), 0, always());
    }

    private Tag of(Tree tree, TreeScorer scorer, int index, Tag predicate) {
        Tree.Node node = tree.nodes().get(index);
        Tag tag = node(predicate, output -> scorer.output(index, output), node.weight());
        Tree.Split split = node.split();
        for (int branch = 0; split != null && branch < node.children().size(); branch++) {
            Field input = tree.inputs().get(split.input());
            List<Tag> ways = new ArrayList<>(List.of(known(split, input, branch)));
            if (Objects.equals(node.missingBranch(), branch)) {
                ways.add(test(input, "isMissing"));
                if (split instanceof Tree.ByGroup) {
                    ways.add(among(input, TreeFormulas.labelsOf(split, input, Tree.ByGroup.AS_MISSING)));
                }
            }
            tag.add(of(tree, scorer, node.children().get(branch), compound("or", ways)));
        }
        return tag;
    }

    private Tag known(Tree.Split split, Field input, int branch) {
        if (!input.type().isQuantity()) {
            return among(input, TreeFormulas.labelsOf(split, input, branch));
        }
        Doubles cuts = Region.cuts(split);
        if (branch > cuts.size()) {
            return new Tag("False");
        }
        List<Tag> bounds = new ArrayList<>();
        if (branch > 0) {
            bounds.add(test(input, "greaterThan", cuts.get(branch - 1)));
        }
        if (branch < cuts.size()) {
            bounds.add(test(input, "lessOrEqual", cuts.get(branch)));
        }
        return bounds.isEmpty() ? test(input, "isNotMissing") : compound("and", bounds);
    }

    /** For rules of which the first fires, as a tree takes the first child that holds. */
    Tag of(RuleSet rules) {
        return node(always(), rules.otherwise().votes()::get, rules.weight())
                .add(Stream.concat(rules.rules().stream(), Stream.of(rules.otherwise()))
                        .map(rule -> node(
                                compound(
                                        "and",
                                        rule.conditions().stream()
                                                .map(condition -> condition(
                                                        condition,
                                                        rules.inputs().get(condition.input())))
                                                .toList()),
                                rule.votes()::get,
                                rule.covered())));
    }

    private Tag condition(RuleSet.Condition condition, Field input) {
        if (condition instanceof RuleSet.Compare compare) {
            return test(input, Expressions.operator(compare.operator()), compare.value());
        }
        return condition instanceof RuleSet.Among among
                ? among(
                        input,
                        Arrays.stream(among.labels().toArray())
                                .mapToObj(input.labels()::get)
                                .toList())
                : test(input, "isMissing");
    }

    /** {@code output} is the one whose values the leaves give, or null for class shares. */
    Tag of(Forest.Member tree, @Nullable Integer output) {
        return of(tree, tree.rightChildren(), 0, output, always());
    }

    private Tag of(Forest.Member tree, int[] right, int node, @Nullable Integer output, Tag predicate) {
        if (tree.tested().get(node) == Forest.LEAF) {
            return output == null
                    ? node(predicate, label -> TreeFormulas.leafValue(tree, node, label), 1)
                    : new Tag("Node", "score", TreeFormulas.leafValue(tree, node, output)).add(predicate);
        }
        Field input = model.inputs().get(tree.tested().get(node));
        Tag left = input.type().isQuantity()
                ? test(input, "lessOrEqual", tree.thresholds().get(node))
                : among(
                        input,
                        IntStream.range(tree.starts().get(node), tree.starts().get(node + 1))
                                .mapToObj(at -> input.labels().get(tree.codes().get(at)))
                                .toList());
        return new Tag("Node")
                .add(predicate)
                .add(of(
                        tree,
                        right,
                        node + 1,
                        output,
                        tree.missingLeft().get(node) == 1
                                ? compound("or", List.of(left, test(input, "isMissing")))
                                : left))
                .add(of(tree, right, right[node], output, always()));
    }

    private Tag node(Tag predicate, IntToDoubleFunction outputs, double weight) {
        if (!model.predictsClasses()) {
            return new Tag("Node", "score", outputs.applyAsDouble(0), "recordCount", weight).add(predicate);
        }
        double[] probabilities = ending.probabilities(outputs);
        List<String> classes = model.target().labels();
        return new Tag("Node", "score", classes.get(ending.choose(probabilities)), "recordCount", weight)
                .add(predicate)
                .add(IntStream.range(0, probabilities.length)
                        .mapToObj(label -> new Tag(
                                "ScoreDistribution",
                                "value",
                                classes.get(label),
                                "recordCount",
                                weight * probabilities[label],
                                "probability",
                                probabilities[label])));
    }

    static Tag always() {
        return new Tag("True");
    }

    static Tag compound(String operator, List<Tag> parts) {
        return parts.isEmpty()
                ? always()
                : parts.size() == 1
                        ? parts.get(0)
                        : new Tag("CompoundPredicate", "booleanOperator", operator).add(parts.stream());
    }

    Tag test(Field input, String operator) {
        return new Tag("SimplePredicate", "field", columns.plain(input).name(), "operator", operator);
    }

    private Tag test(Field input, String operator, Object value) {
        return new Tag("SimplePredicate", "field", columns.plain(input).name(), "operator", operator, "value", value);
    }

    /** Readers differ on escapes in an array, so only plain labels go into one. */
    private Tag among(Field input, List<String> labels) {
        if (labels.isEmpty()) {
            return new Tag("False");
        } else if (labels.size() == 1 || !labels.stream().allMatch(PLAIN.asMatchPredicate())) {
            return compound(
                    "or",
                    labels.stream().map(label -> test(input, "equal", label)).toList());
        }
        return new Tag("SimpleSetPredicate", "field", columns.plain(input).name(), "booleanOperator", "isIn")
                .add(new Tag("Array", "type", "string", "n", labels.size())
                        .text(labels.stream().collect(joining("\" \"", "\"", "\""))));
    }
}
