package org.polymine.plugin.ripper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet.Condition;
import org.polymine.kernels.rules.TrainingRows;

/** Learns the rules that tell one class from the others among some rows. */
final class ClassRules {
    /** Covering goes on until the description is this many bits above the shortest so far. */
    private static final double PATIENCE = 64;

    private final TrainingRows data;
    private final List<Attribute> attributes;
    private final int[] rows;
    private final int label;
    private final Ripper.Params params;
    private final Context context;
    private final RandomGenerator random;
    private final double[] signed;
    private final DescriptionLength length;

    ClassRules(
            TrainingRows data,
            List<Attribute> attributes,
            int[] rows,
            int label,
            Ripper.Params params,
            Context context) {
        this.data = data;
        this.attributes = attributes;
        this.rows = rows;
        this.label = label;
        this.params = params;
        this.context = context;
        this.random = context.random(label);
        this.signed = IntStream.range(0, data.size())
                .mapToDouble(row -> data.classOf(row) == label ? data.weight(row) : -data.weight(row))
                .toArray();
        this.length = new DescriptionLength(
                rows,
                signed,
                attributes.stream()
                        .mapToDouble(attribute -> attribute.testCount(rows))
                        .sum());
    }

    List<Clause> learn(Runnable afterPass) {
        List<Clause> rules = cover(List.of());
        afterPass.run();
        for (int pass = 0; pass < params.passes(); pass++) {
            rules = cover(optimise(rules));
            afterPass.run();
        }
        return rules;
    }

    /** IREP*: adds rules for the rows that these leave. */
    private List<Clause> cover(List<Clause> start) {
        List<Clause> rules = new ArrayList<>(start);
        int[] left = uncovered(rules);
        double shortest = length.of(rules);
        while (true) {
            Split split = new Split(data, left, label, random);
            List<Condition> conditions = split.prune(grow(split, List.of()), Split.Cover::expectedPrecision);
            int[] taken = data.matching(left, conditions);
            if (conditions.isEmpty() || Split.Cover.of(taken, signed).margin() <= 0) {
                break;
            }
            rules.add(clause(conditions));
            double bits = length.of(rules);
            if (bits > shortest + PATIENCE) {
                break;
            }
            shortest = Math.min(shortest, bits);
            left = TrainingRows.without(left, taken);
        }
        return length.shortened(rules).rules();
    }

    /** Weighs each rule against a replacement grown from nothing and a revision grown from the rule itself. */
    private List<Clause> optimise(List<Clause> start) {
        List<Clause> rules = new ArrayList<>(start);
        for (int index = 0; index < rules.size(); index++) {
            Clause best = rules.remove(index);
            Split split = new Split(data, uncovered(rules), label, random);
            List<List<Condition>> rivals = Stream.of(List.<Condition>of(), best.conditions())
                    .map(from -> split.prune(grow(split, from), Split.Cover::margin))
                    .filter(rival -> !rival.isEmpty())
                    .toList();
            rules.add(index, best);
            double shortest = length.shortened(rules).bits();
            for (List<Condition> rival : rivals) {
                rules.set(index, clause(rival));
                double bits = length.shortened(rules).bits();
                if (bits < shortest) {
                    shortest = bits;
                    best = rules.get(index);
                }
            }
            rules.set(index, best);
        }
        return rules;
    }

    private List<Condition> grow(Split split, List<Condition> start) {
        return split.grow(start, attributes, params.minRows(), context);
    }

    private Clause clause(List<Condition> conditions) {
        return new Clause(conditions, Ints.of(data.matching(rows, conditions)));
    }

    int[] uncovered(List<Clause> rules) {
        return TrainingRows.without(
                rows,
                rules.stream()
                        .flatMapToInt(rule -> Arrays.stream(rule.rows().toArray()))
                        .toArray());
    }
}
