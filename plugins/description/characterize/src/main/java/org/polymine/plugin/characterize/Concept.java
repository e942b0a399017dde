package org.polymine.plugin.characterize;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;

/** One class against the other rows. Its traits are chosen in turn, each for what it adds to those before. */
final class Concept {
    /** The values of one level that are commoner in the class. The evidence is corrected for the search. */
    record Trait(Facet level, BitSet values, double evidence) {
        boolean holds(int row) {
            return values.get(level.code(row));
        }
    }

    /** Rows of the class, and of the others. */
    record Count(int own, int others) {
        double dWeight() {
            return (double) own / (own + others);
        }
    }

    private record Choice(Attribute attribute, Facet level, double evidence) {}

    private final Facet target;
    private final int label;
    private final Facet membership;
    private final int inside;
    private final Count all;
    private final List<Trait> traits = new ArrayList<>();

    Concept(
            Facet target,
            int label,
            List<Attribute> attributes,
            double cost,
            Characterize.Params params,
            Context context) {
        this.target = target;
        this.label = label;
        int[] sides = new int[target.rows()];
        Arrays.setAll(
                sides,
                row -> target.code(row) == target.size() ? Column.Nominal.MISSING : target.code(row) == label ? 0 : 1);
        membership = Facet.ofCategories("", sides, List.of("in", "out"), 2);
        inside = membership.label(0).equals("in") ? 0 : 1;
        all = count(row -> true);
        List<Choice> relevant = new ArrayList<>();
        for (Attribute attribute : attributes) {
            context.checkCancelled();
            attribute.levels().stream()
                    .map(level -> new Choice(
                            attribute,
                            level,
                            Contingency.of(level, membership).fit().evidence() - cost))
                    .filter(choice -> Tails.p(choice.evidence()) <= params.alpha())
                    .forEach(relevant::add);
        }
        int[] strata = new int[target.rows()];
        while (traits.size() < params.maxAttributes()) {
            context.checkCancelled();
            Optional<Choice> best = relevant.stream()
                    .map(choice -> new Choice(
                            choice.attribute(),
                            choice.level(),
                            Contingency.Fit.of(Contingency.within(
                                                    choice.level(), membership, row -> strata[row], 1 << traits.size()))
                                            .evidence()
                                    - cost))
                    .filter(choice -> Tails.p(choice.evidence()) <= params.alpha())
                    .max(Comparator.comparingDouble(Choice::evidence));
            if (best.isEmpty()) {
                break;
            }
            Trait trait = new Trait(
                    best.get().level(), commoner(best.get().level()), best.get().evidence());
            Arrays.setAll(strata, row -> 2 * strata[row] + (trait.holds(row) ? 1 : 0));
            traits.add(trait);
            relevant.removeIf(choice -> choice.attribute().equals(best.get().attribute())
                    || choice.level().name().equals(trait.level().name()));
        }
    }

    /** The best split in two is among the values in the order of the class's share. */
    private BitSet commoner(Facet level) {
        Contingency table = Contingency.of(level, membership);
        List<Integer> ranked = IntStream.range(0, level.size())
                .filter(value -> table.countOfX(value) > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        value -> (double) -table.count(value, inside) / table.countOfX(value)))
                .toList();
        int own = 0;
        int others = 0;
        int length = 0;
        double best = -1;
        for (int taken = 1; taken < ranked.size(); taken++) {
            own += table.count(ranked.get(taken - 1), inside);
            others += table.count(ranked.get(taken - 1), 1 - inside);
            double gain = new Contingency(
                            new int[] {own, others, table.countOfY(inside) - own, table.countOfY(1 - inside) - others},
                            2)
                    .fit()
                    .likelihood();
            if (gain > best) {
                best = gain;
                length = taken;
            }
        }
        BitSet values = new BitSet();
        ranked.subList(0, length).forEach(values::set);
        return values;
    }

    String label() {
        return target.label(label);
    }

    String phrase() {
        return target.phrase(label, label);
    }

    List<Trait> traits() {
        return traits;
    }

    Count all() {
        return all;
    }

    Count count(IntPredicate rows) {
        int[] counts = new int[3];
        for (int row = 0; row < target.rows(); row++) {
            counts[membership.code(row)] += rows.test(row) ? 1 : 0;
        }
        return new Count(counts[inside], counts[1 - inside]);
    }

    /** The generalised relation: the rows merged by their values at the traits' levels, with the class's commonest first. */
    List<Map.Entry<String, Count>> relation() {
        Map<Long, int[]> tuples = new TreeMap<>();
        for (int row = 0; row < target.rows(); row++) {
            long key = 0;
            for (Trait trait : traits) {
                key = key * (trait.level().size() + 1) + trait.level().code(row);
            }
            // The last place keeps a row that has these values.
            int[] counts = tuples.computeIfAbsent(key, unseen -> new int[4]);
            counts[membership.code(row)]++;
            counts[3] = row;
        }
        return tuples.values().stream()
                .filter(counts -> counts[inside] > 0)
                .sorted(Comparator.comparingInt(counts -> -counts[inside]))
                .map(counts -> Map.entry(tuple(counts[3]), new Count(counts[inside], counts[1 - inside])))
                .toList();
    }

    private String tuple(int row) {
        return traits.stream()
                .map(Trait::level)
                .map(level -> level.phrase(level.code(row), level.code(row)))
                .collect(joining("; "));
    }
}
