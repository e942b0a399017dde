package org.polymine.engine.export.pmml;

import static org.polymine.engine.export.formula.Formula.Constant.ZERO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;
import org.polymine.api.Ensemble;
import org.polymine.api.Field;
import org.polymine.api.Fitted;
import org.polymine.api.Forest;
import org.polymine.api.Ints;
import org.polymine.api.Link;
import org.polymine.api.Network;
import org.polymine.api.Predictive;
import org.polymine.api.RuleSet;
import org.polymine.api.Tree;
import org.polymine.engine.export.formula.Columns;
import org.polymine.engine.export.formula.Ending;
import org.polymine.engine.export.formula.Formula;
import org.polymine.engine.export.formula.Formulas;
import org.polymine.engine.export.formula.Sheet;
import org.polymine.engine.export.formula.TreeFormulas;

/**
 * Turns a model into PMML's own models, each of which may read those before it.
 *
 * @param reads the outputs of earlier models that the columns stand for
 */
record Chain(Sheet sheet, Frames frames, Columns columns, List<Formula.Ref> reads) {
    /** PMML leaves ties open, so each class gets this much more than the next. */
    private static final double NUDGE = 1e-13;

    List<Tag> of(Predictive model, Frames.Results results) {
        Nodes nodes = new Nodes(model, columns, results.ending());
        if (model instanceof Tree tree) {
            return List.of(tree(tree, nodes, results));
        } else if (model instanceof RuleSet rules && rules.firing() == RuleSet.Firing.FIRST) {
            return List.of(treeModel(model, results).add(nodes.of(rules)));
        } else if (model instanceof Forest forest) {
            return forest(forest, results);
        } else if (model instanceof Network network) {
            return List.of(network(network, results));
        } else if (model instanceof Ensemble ensemble) {
            return ensemble(ensemble, results);
        }
        return List.of(fromSums(model, formulas().sums(model), results, reads));
    }

    private Formulas formulas() {
        return new Formulas(sheet, columns);
    }

    /** Readers differ on how a row with a gap is spread over branches, so such a row is scored by a formula. */
    private Tag tree(Tree tree, Nodes nodes, Frames.Results results) {
        Tag plain = treeModel(tree, results).add(nodes.of(tree));
        List<Tree.Split> spreading = tree.nodes().stream()
                .filter(node -> tree.whenMissing() == Tree.WhenMissing.SPREAD && node.missingBranch() == null)
                .flatMap(node -> Stream.ofNullable(node.split()))
                .toList();
        if (spreading.isEmpty()) {
            return plain;
        }
        Tag spread = fromSums(tree, formulas().sums(tree), results, reads);
        if (results.prediction() == null
                || !reads.isEmpty()
                || spreading.stream().anyMatch(Tree.ByGroup.class::isInstance)) {
            return spread;
        }
        Tag whole = Nodes.compound(
                "and",
                spreading.stream()
                        .map(Tree.Split::input)
                        .distinct()
                        .map(input -> nodes.test(tree.inputs().get(input), "isNotMissing"))
                        .toList());
        return new Tag("MiningModel", "functionName", Frames.function(tree))
                .add(frames.schema(tree.target()))
                .add(new Tag("Segmentation", "multipleModelMethod", "selectFirst")
                        .add(new Tag("Segment").add(whole).add(plain))
                        .add(new Tag("Segment").add(Nodes.always()).add(spread)));
    }

    private Tag treeModel(Predictive model, Frames.Results results) {
        return frames.open("TreeModel", model, results, reads, "noTrueChildStrategy", "returnLastPrediction");
    }

    private List<Tag> forest(Forest forest, Frames.Results results) {
        Nodes nodes = new Nodes(forest, columns, Ending.none(forest));
        Frames.Results sums = frames.inner(forest, "trees");
        List<Tag> chain = new ArrayList<>();
        boolean averages = averagesShares(forest);
        if (averages) {
            chain.add(frames.open("MiningModel", forest, sums, reads)
                    .add(Frames.segments(
                            "average", forest.trees().stream().map(tree -> member(forest, nodes, tree, null)))));
        }
        List<Formula> totals = new ArrayList<>();
        for (int index = 0; index < forest.outputs(); index++) {
            int output = index;
            List<Forest.Member> trees = averages
                    ? List.of()
                    : forest.trees().stream()
                            .filter(tree -> addsTo(tree, output))
                            .toList();
            Formula.Ref sum = sums.outputs().get(output);
            if (!trees.isEmpty()) {
                chain.add(new Tag("MiningModel", "functionName", "regression")
                        .add(schema(null))
                        .add(new Tag("Output").add(Frames.number(sum.name(), false)))
                        .add(Frames.segments("sum", trees.stream().map(tree -> member(forest, nodes, tree, output)))));
            }
            boolean hasSum = !trees.isEmpty() || averages;
            totals.add(Formula.sum(List.of(Formula.number(forest.start().get(output)), hasSum ? sum : ZERO)));
            frames.chain(hasSum ? List.of(sum) : List.of());
        }
        chain.add(fromSums(forest, new Formulas.Sums(totals, forest.link()), results, sums.outputs()));
        return chain;
    }

    private Tag schema(@Nullable Field target) {
        return frames.schema(target).add(reads.stream().map(field -> new Tag("MiningField", "name", field.name())));
    }

    private Tag member(Forest forest, Nodes nodes, Forest.Member tree, @Nullable Integer output) {
        return new Tag("TreeModel", "functionName", output == null ? "classification" : "regression")
                .add(schema(output == null ? forest.target() : null))
                .add(nodes.of(tree, output));
    }

    /** Whether it is the mean of its trees' class shares, so that each tree need be written only once. */
    private static boolean averagesShares(Forest forest) {
        if (!forest.predictsClasses()
                || forest.link() != Link.IDENTITY
                || forest.trees().isEmpty()
                || Arrays.stream(forest.start().toArray()).anyMatch(start -> start != 0)) {
            return false;
        }
        DoubleSummaryStatistics totals = forest.trees().stream()
                .flatMapToDouble(tree -> leaves(tree)
                        .mapToDouble(leaf -> IntStream.range(
                                        tree.starts().get(leaf), tree.starts().get(leaf + 1))
                                .mapToDouble(tree.values()::get)
                                .sum()))
                .summaryStatistics();
        return totals.getMin() > totals.getMax() * (1 - 1e-12);
    }

    private static boolean addsTo(Forest.Member tree, int output) {
        return leaves(tree).anyMatch(leaf -> TreeFormulas.leafValue(tree, leaf, output) != 0);
    }

    private static IntStream leaves(Forest.Member tree) {
        return IntStream.range(0, tree.size()).filter(node -> tree.tested().get(node) == Forest.LEAF);
    }

    private List<Tag> ensemble(Ensemble ensemble, Frames.Results results) {
        List<Tag> chain = new ArrayList<>();
        List<List<Formula.Ref>> members = new ArrayList<>();
        for (Fitted member : ensemble.members()) {
            Frames.Results own = frames.inner(member.model(), "member" + (members.size() + 1));
            chain.addAll(of(member.model(), own));
            frames.chain(own.outputs());
            members.add(own.outputs());
        }
        List<Formula.Ref> all = members.stream().flatMap(List::stream).toList();
        if (ensemble.combination() instanceof Ensemble.Stack stack) {
            chain.addAll(new Chain(sheet, frames, Formulas.stacked(members), all)
                    .of(stack.combiner().model(), results));
        } else {
            chain.add(fromSums(ensemble, formulas().combined(ensemble, members), results, all));
        }
        return chain;
    }

    /** A network of one linear layer is a regression. */
    private Tag network(Network network, Frames.Results results) {
        List<Formula.Ref> features = formulas().features(network);
        Network.Layer first = network.layers().get(0);
        if (network.layers().size() == 1 && first.activation() == Network.Activation.IDENTITY) {
            return regression(network, first.units(), features, network.link(), results, reads);
        }
        // A neuron needs at least one connection.
        List<Formula.Ref> inputs = features.isEmpty() ? List.of(sheet.number("constant", ZERO)) : features;
        List<Network.Layer> layers = new ArrayList<>(network.layers());
        if (network.predictsClasses()) {
            layers.add(new Network.Layer(
                    Network.Activation.IDENTITY, ended(passing(network.outputs()), network.link(), results.ending())));
        }
        return Neurons.addTo(
                frames.open("NeuralNetwork", network, results, reads, "activationFunction", "identity"),
                network,
                inputs,
                layers);
    }

    private Tag fromSums(Predictive model, Formulas.Sums sums, Frames.Results results, List<Formula.Ref> sources) {
        return regression(
                model,
                passing(model.outputs()),
                sums.sums().stream().map(sum -> sheet.number("sum", sum)).toList(),
                sums.link(),
                results,
                sources);
    }

    /** Units that each hand on one value. */
    private static List<Network.Unit> passing(int count) {
        return IntStream.range(0, count)
                .mapToObj(position -> new Network.Unit(0, Ints.of(position), Doubles.of(1)))
                .toList();
    }

    /** The classes' units, with their factors and nudges worked in. */
    private static List<Network.Unit> ended(List<Network.Unit> units, Link link, Ending ending) {
        return IntStream.range(0, units.size())
                .mapToObj(label -> {
                    Network.Unit unit = units.get(label);
                    double factor = ending.factors().get(label);
                    double nudge = ending.decision() == null ? NUDGE * (units.size() - 1 - label) : 0;
                    return link == Link.SOFTMAX
                            ? new Network.Unit(unit.bias() + Math.log(factor) + nudge, unit.sources(), unit.weights())
                            : new Network.Unit(
                                    unit.bias() * factor + nudge,
                                    unit.sources(),
                                    Doubles.of(Arrays.stream(unit.weights().toArray())
                                            .map(weight -> weight * factor)
                                            .toArray()));
                })
                .toList();
    }

    private Tag regression(
            Predictive model,
            List<Network.Unit> linear,
            List<Formula.Ref> terms,
            Link link,
            Frames.Results results,
            List<Formula.Ref> sources) {
        if (!model.predictsClasses()) {
            return frames.open("RegressionModel", model, results, sources).add(table(linear.get(0), terms));
        }
        List<Network.Unit> units = ended(linear, link, results.ending());
        // Taking the largest sum from all of them changes no probability, and keeps the powers within range.
        Formula.Ref largest = link == Link.SOFTMAX
                ? sheet.number(
                        "largest",
                        Formula.max(units.stream()
                                .map(unit -> Formulas.linear(unit, terms))
                                .toList()))
                : null;
        Tag tag = frames.open(
                "RegressionModel",
                model,
                results,
                sources,
                "normalizationMethod",
                largest == null ? "simplemax" : "softmax");
        for (int label = 0; label < units.size(); label++) {
            tag.add(table(
                            units.get(label),
                            terms,
                            "targetCategory",
                            model.target().labels().get(label))
                    .add(Stream.ofNullable(largest).map(field -> predictor(field, -1))));
        }
        return tag;
    }

    private static Tag table(Network.Unit unit, List<Formula.Ref> terms, Object... attributes) {
        return new Tag(
                        "RegressionTable",
                        Stream.concat(Stream.of("intercept", unit.bias()), Stream.of(attributes))
                                .toArray())
                .add(IntStream.range(0, unit.sources().size())
                        .filter(at -> unit.weights().get(at) != 0)
                        .mapToObj(at -> predictor(
                                terms.get(unit.sources().get(at)),
                                unit.weights().get(at))));
    }

    private static Tag predictor(Formula.Ref field, double coefficient) {
        return new Tag("NumericPredictor", "name", field.name(), "coefficient", coefficient);
    }
}
