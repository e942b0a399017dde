package org.polymine.acceptance.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Ensemble;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Fitted;
import org.polymine.api.Forest;
import org.polymine.api.Ints;
import org.polymine.api.Link;
import org.polymine.api.Model;
import org.polymine.api.Network;
import org.polymine.api.Predictive;
import org.polymine.api.Role;
import org.polymine.api.RuleSet;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.table.NamedColumn;

/** Seeded models of every form, over awkward columns. Their thresholds and votes lie on a coarse grid, so that boundaries and ties are common. */
final class RandomModels {
    static final List<Field> INPUTS = List.of(
            Field.of("x", FieldType.NUMERIC),
            Field.of("n \"m\"", FieldType.WHOLE),
            Field.of("day", FieldType.DATE),
            Field.nominal("kind", List.of("a", "b c", "d", "R&D <1>")),
            Field.nominal("it's", List.of("o'clock", "say \"hi\"", "back\\slash", "é;--")));

    private final Random random;

    RandomModels(long seed) {
        random = new Random(seed * 7919);
        random.nextLong();
    }

    Field target(int classes) {
        return (classes == 0
                        ? Field.of("y", FieldType.NUMERIC)
                        : Field.nominal(
                                "y",
                                List.of("no", "it's \"yes\"", "3", "a&b", "e", "f")
                                        .subList(0, classes)))
                .withRole(Role.TARGET);
    }

    /** With gaps, and categories that no model knows. */
    Table rows(int count) {
        List<NamedColumn> columns = new ArrayList<>();
        for (Field input : INPUTS) {
            IntStream steps = random.ints(count, -1, 6);
            columns.add(
                    switch (input.type()) {
                        case NUMERIC ->
                            new NamedColumn(
                                    input,
                                    new Column.Numeric(steps.mapToDouble(step -> step < 0
                                                    ? Double.NaN
                                                    : step - 2.0 + (random.nextBoolean() ? 0 : 0.1))
                                            .toArray()));
                        case NOMINAL ->
                            new NamedColumn(
                                    Field.nominal(
                                            input.name(),
                                            Stream.concat(input.labels().stream(), Stream.of("unseen"))
                                                    .toList()),
                                    new Column.Nominal(
                                            steps.map(step -> Math.min(step, 4)).toArray()));
                        default ->
                            new NamedColumn(
                                    input,
                                    new Column.Whole(steps.mapToLong(step -> step < 0 ? Column.Whole.MISSING : step - 2)
                                            .toArray()));
                    });
        }
        return NamedColumn.toTable(columns);
    }

    /** Every kind of change, and the inputs that they leave. */
    Pipeline prepared(Function<List<Field>, Model> last, List<Transform.Change> further) {
        Field x = INPUTS.get(0);
        Field n = INPUTS.get(1);
        Field kind = INPUTS.get(3);
        Field odd = INPUTS.get(4);
        Field made = Field.of("pc 1", FieldType.NUMERIC);
        List<String> bins = List.of("<= -1", "(-1, 1]", "> 1");
        Transform first = new Transform(List.of(
                new Transform.Clip(x, -1, 2.1),
                new Transform.Rescale(x, 1, 2),
                new Transform.FillNumber(INPUTS.get(2), 0.6),
                new Transform.Combine(made, List.of(x, n), Doubles.of(0.5, 1), Doubles.of(2, -0.5)),
                new Transform.Bin(n, Doubles.of(-1, 1), bins),
                new Transform.Indicate(odd, Ints.of(1), List.of("hi")),
                new Transform.Relabel(kind, List.of("a", "rest", "d", "rest"))));
        Field grouped = Field.nominal("kind", List.of("a", "rest", "d"));
        Transform second =
                new Transform(Stream.concat(Stream.of(new Transform.FillLabel(grouped, "d")), further.stream())
                        .toList());
        return Pipeline.of(List.of(
                first,
                second,
                last.apply(List.of(
                        x,
                        made,
                        INPUTS.get(2),
                        Field.of("hi", FieldType.NUMERIC),
                        Field.nominal(n.name(), bins),
                        grouped))));
    }

    Predictive model(String form, List<Field> inputs, Field target) {
        return switch (form) {
            case "tree" -> tree(inputs, target, Tree.WhenMissing.STOP);
            case "spreading tree" -> tree(inputs, target, Tree.WhenMissing.SPREAD);
            case "rules" ->
                target.labels().isEmpty() ? tree(inputs, target, Tree.WhenMissing.STOP) : rules(inputs, target);
            case "forest" -> forest(inputs, target, Link.IDENTITY);
            case "boosting" -> forest(inputs, target, target.labels().isEmpty() ? Link.IDENTITY : Link.SOFTMAX);
            case "linear" -> network(inputs, target, 0);
            case "network" -> network(inputs, target, 2);
            default -> ensemble(form, inputs, target);
        };
    }

    Clusters clusters(List<Field> inputs) {
        List<Clusters.Axis> axes = inputs.stream()
                .flatMap(input -> input.type().isQuantity()
                        ? Stream.of(new Clusters.Axis(input, random.nextDouble(), 1, 0.5 + random.nextDouble()))
                        : IntStream.range(0, input.labels().size())
                                .mapToObj(label -> new Clusters.Axis(input, random.nextDouble(), 1, 1, label)))
                .toList();
        return new Clusters(
                axes,
                Stream.generate(() -> new Clusters.Cluster(
                                random.doubles(axes.size(), -2, 3).boxed().toList(), 5, 1))
                        .limit(4)
                        .toList());
    }

    private double threshold() {
        return random.nextInt(4) - 1 + (random.nextBoolean() ? 0 : 0.1);
    }

    private Tree tree(List<Field> inputs, Field target, Tree.WhenMissing whenMissing) {
        List<Tree.Node> nodes = new ArrayList<>();
        grow(nodes, inputs, target, 3, whenMissing == Tree.WhenMissing.STOP || random.nextBoolean());
        return new Tree(inputs, target, nodes, whenMissing, "");
    }

    private int grow(List<Tree.Node> nodes, List<Field> inputs, Field target, int depth, boolean allSplits) {
        int index = nodes.size();
        int least = index == 0 ? 1 : 0;
        List<Double> weights = random.ints(target.labels().size(), least, 3)
                .asDoubleStream()
                .boxed()
                .toList();
        Tree.Estimate estimate =
                weights.isEmpty() ? new Tree.Estimate(random.nextInt(least, 4), random.nextGaussian(), 1) : null;
        nodes.add(new Tree.Node(weights, estimate, null, List.of(), null, List.of()));
        if (depth == 0 || (index > 0 && random.nextInt(4) == 0)) {
            return index;
        }
        int input = random.nextInt(inputs.size());
        int labels = inputs.get(input).labels().size();
        boolean plain = !allSplits || random.nextBoolean();
        Tree.Split split = labels == 0
                ? (plain ? new Tree.Threshold(input, threshold()) : new Tree.ByRange(input, Doubles.of(-1, 1.1)))
                : plain
                        ? new Tree.ByLabel(input)
                        : new Tree.ByGroup(
                                input, Ints.of(random.ints(labels, -1, 2).toArray()));
        int branches = split instanceof Tree.ByLabel ? labels : split instanceof Tree.ByRange ? 3 : 2;
        Integer missing = allSplits && random.nextBoolean() ? random.nextInt(branches + 1) : null;
        List<Integer> children = new ArrayList<>();
        while (children.size() < Math.max(branches, missing == null ? 0 : missing + 1)) {
            children.add(grow(nodes, inputs, target, depth - 1, allSplits));
        }
        nodes.set(index, new Tree.Node(weights, estimate, split, children, missing, List.of()));
        return index;
    }

    private RuleSet rules(List<Field> inputs, Field target) {
        return new RuleSet(
                inputs,
                target,
                Stream.generate(() -> rule(inputs, target, 1 + random.nextInt(2)))
                        .limit(random.nextInt(6))
                        .toList(),
                rule(inputs, target, 0),
                random.nextBoolean() ? RuleSet.Firing.FIRST : RuleSet.Firing.ALL,
                10);
    }

    private RuleSet.Rule rule(List<Field> inputs, Field target, int length) {
        List<RuleSet.Condition> conditions = new ArrayList<>();
        for (int input : random.ints(length, 0, inputs.size()).toArray()) {
            int labels = inputs.get(input).labels().size();
            conditions.add(
                    random.nextInt(6) == 0
                            ? new RuleSet.IsMissing(input)
                            : labels == 0
                                    ? new RuleSet.Compare(input, anyOf(RuleSet.Operator.values()), threshold())
                                    : new RuleSet.Among(input, Ints.of(someLabels(labels))));
        }
        return new RuleSet.Rule(
                "r",
                conditions,
                Doubles.of(random.ints(target.labels().size(), 1, 4)
                        .asDoubleStream()
                        .toArray()),
                2,
                1);
    }

    private int[] someLabels(int count) {
        return IntStream.range(0, count).filter(label -> random.nextBoolean()).toArray();
    }

    private Forest forest(List<Field> inputs, Field target, Link link) {
        int outputs = Predictive.outputsFor(target);
        List<Forest.Member> trees = new ArrayList<>();
        for (int tree = 0; tree < 4; tree++) {
            Forest.Builder builder = new Forest.Builder();
            int own = random.nextInt(outputs);
            grow(builder, inputs, 3, () -> {
                if (link == Link.SOFTMAX || target.labels().isEmpty()) {
                    builder.leaf(own, random.nextGaussian());
                } else {
                    builder.leaf(random.nextInt(outputs), 0.25);
                }
            });
            trees.add(builder.build());
        }
        boolean shares = link == Link.IDENTITY && !target.labels().isEmpty();
        return new Forest(
                inputs,
                target,
                Doubles.of(
                        shares ? new double[outputs] : random.doubles(outputs).toArray()),
                trees,
                link);
    }

    private void grow(Forest.Builder tree, List<Field> inputs, int depth, Runnable leaf) {
        if (depth == 0 || random.nextInt(6) == 0) {
            leaf.run();
            return;
        }
        int input = random.nextInt(inputs.size());
        int labels = inputs.get(input).labels().size();
        if (labels == 0) {
            tree.atMost(input, threshold(), random.nextBoolean());
        } else {
            tree.among(input, someLabels(labels), random.nextBoolean());
        }
        grow(tree, inputs, depth - 1, leaf);
        grow(tree, inputs, depth - 1, leaf);
    }

    /** A linear one may have sums far beyond the range of the exponential, as naive Bayes has. */
    private Network network(List<Field> inputs, Field target, int hidden) {
        List<Network.Feature> features = new ArrayList<>();
        for (int input = 0; input < inputs.size(); input++) {
            Network.Feature own = inputs.get(input).type().isQuantity()
                    ? new Network.Scaled(input, random.nextDouble(), 2, random.nextDouble())
                    : new Network.Indicator(input, random.nextInt(3), 0.25);
            features.addAll(List.of(
                    own, random.nextBoolean() ? new Network.Known(input) : new Network.Product(List.of(own, own))));
        }
        List<Network.Layer> layers = new ArrayList<>();
        int width = features.size();
        for (int layer = 0; layer <= hidden; layer++) {
            int before = width;
            width = layer == hidden ? Predictive.outputsFor(target) : 3;
            double offset = hidden == 0 && random.nextBoolean() ? -2000 : 0;
            layers.add(new Network.Layer(
                    layer == hidden ? Network.Activation.IDENTITY : anyOf(Network.Activation.values()),
                    Stream.generate(() -> {
                                int[] sources = someLabels(before);
                                return new Network.Unit(
                                        offset + random.nextDouble(),
                                        Ints.of(sources),
                                        Doubles.of(random.doubles(sources.length, -1, 1)
                                                .toArray()));
                            })
                            .limit(width)
                            .toList()));
        }
        return new Network(inputs, target, features, layers, target.labels().isEmpty() ? Link.IDENTITY : Link.SOFTMAX);
    }

    private Ensemble ensemble(String form, List<Field> inputs, Field target) {
        List<Fitted> members = Stream.of("tree", "spreading tree", "rules", "forest", "linear", "network")
                .map(member -> new Fitted(member, model(member, inputs, target)))
                .toList();
        Doubles weights =
                Doubles.of(random.ints(members.size(), 1, 3).asDoubleStream().toArray());
        if (form.equals("stack")) {
            List<Field> outputs = IntStream.range(0, members.size())
                    .mapToObj(member -> Field.of(Ensemble.Stack.column(member, 0), FieldType.NUMERIC))
                    .toList();
            return new Ensemble(
                    inputs, target, members, new Ensemble.Stack(new Fitted("linear", network(outputs, target, 0))));
        }
        return new Ensemble(
                inputs,
                target,
                members,
                form.equals("vote") && !target.labels().isEmpty()
                        ? new Ensemble.Vote(weights)
                        : new Ensemble.Average(weights));
    }

    private <T> T anyOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
