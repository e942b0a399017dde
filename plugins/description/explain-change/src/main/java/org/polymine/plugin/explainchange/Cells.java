package org.polymine.plugin.explainchange;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;

/** The facts, gathered by their members of all dimensions. */
final class Cells {
    private static final int MOST = 1_000_000;

    /** With fewer facts nothing can be told from chance, and segments are judged by size alone. */
    private static final int LEAST_TESTED = 20;

    private static final double REGULAR = 0.8;

    private final Facts facts;
    private final int[] cellOfFact;
    private final int[][] members;
    private final Tally[] tallies;
    private final List<Boolean> logarithms = new ArrayList<>();
    private final boolean panel;

    Cells(Facts facts, Context context) {
        this.facts = facts;
        cellOfFact = new int[facts.size()];
        int count = 1;
        for (Facts.Dimension dimension : facts.dimensions()) {
            context.checkCancelled();
            count = split(dimension, count);
        }
        members = new int[facts.dimensions().size()][count];
        for (int index = 0; index < members.length; index++) {
            Facts.Dimension dimension = facts.dimensions().get(index);
            for (int fact = 0; fact < cellOfFact.length; fact++) {
                members[index][cellOfFact[fact]] = dimension.member(fact);
            }
        }
        List<IntToDoubleFunction> signals = signals();
        tallies = Stream.generate(() -> new Tally(signals.size())).limit(count).toArray(Tally[]::new);
        for (int fact = 0; fact < cellOfFact.length; fact++) {
            tallies[cellOfFact[fact]].addFact(facts.side(fact), facts.value(fact), facts.units(fact));
        }
        signals.forEach(this::gather);
        panel = findPanel();
    }

    /** Taking one member's facts after another's, each cell needs only its latest offspring remembered. */
    private int split(Facts.Dimension dimension, int count) {
        int[] next = new int[dimension.members().size() + 1];
        IntStream.range(0, cellOfFact.length).forEach(fact -> next[dimension.member(fact) + 1]++);
        IntStream.range(1, next.length).forEach(member -> next[member] += next[member - 1]);
        int[] byMember = new int[cellOfFact.length];
        IntStream.range(0, cellOfFact.length).forEach(fact -> byMember[next[dimension.member(fact)]++] = fact);
        int[] latestMember = new int[count];
        Arrays.fill(latestMember, -1);
        int[] offspring = new int[count];
        int made = 0;
        for (int fact : byMember) {
            int cell = cellOfFact[fact];
            if (latestMember[cell] != dimension.member(fact)) {
                latestMember[cell] = dimension.member(fact);
                offspring[cell] = made++;
            }
            cellOfFact[fact] = offspring[cell];
        }
        if (made > MOST) {
            throw new RefusedException(
                    "The two periods have more than 1,000,000 combinations of members. Explain a slice of them, or name fewer dimensions.");
        }
        return made;
    }

    /** The numbers of a fact, beside its being there, in which a segment may move. */
    private List<IntToDoubleFunction> signals() {
        Layout layout = facts.layout();
        IntToDoubleFunction rate = fact -> facts.units(fact) > 0 ? facts.value(fact) / facts.units(fact) : Double.NaN;
        if (layout.aggregate() == ExplainChange.Aggregate.COUNT) {
            return List.of();
        }
        return layout.units() == null
                ? List.of(facts::value)
                : List.of(rate, layout.isAverage() ? facts::units : facts::value);
    }

    private void gather(IntToDoubleFunction signal) {
        double[] values = IntStream.range(0, facts.size()).mapToDouble(signal).toArray();
        boolean positive = Arrays.stream(values).noneMatch(value -> value <= 0);
        for (int fact = 0; fact < values.length; fact++) {
            if (!Double.isNaN(values[fact])) {
                tallies[cellOfFact[fact]].addSignal(
                        logarithms.size(), facts.side(fact), positive ? Math.log(values[fact]) : values[fact]);
            }
        }
        logarithms.add(positive);
    }

    /** Members that came or went as a whole do not count against it. */
    private boolean findPanel() {
        long regular = Arrays.stream(tallies)
                .filter(Tally::inBoth)
                .collect(groupingBy(tally -> List.of(tally.rows(0), tally.rows(1)), Collectors.counting()))
                .values()
                .stream()
                .mapToLong(Long::longValue)
                .max()
                .orElse(0);
        BitSet transients = new BitSet();
        for (int dimension = 0; dimension < members.length && 2 * regular >= size(); dimension++) {
            int[] own = members[dimension];
            BitSet earlier = new BitSet();
            BitSet later = new BitSet();
            IntStream.range(0, size())
                    .filter(cell -> tallies[cell].rows(0) > 0)
                    .forEach(cell -> earlier.set(own[cell]));
            IntStream.range(0, size()).filter(cell -> tallies[cell].rows(1) > 0).forEach(cell -> later.set(own[cell]));
            IntStream.range(0, size())
                    .filter(cell -> earlier.get(own[cell]) != later.get(own[cell]))
                    .forEach(transients::set);
        }
        return regular > 1 && 2 * regular >= size() && regular >= REGULAR * (size() - transients.cardinality());
    }

    /** Whether rows come by design, so many for each cell and period, and not as events do. */
    boolean isPanel() {
        return panel;
    }

    boolean isTested() {
        return facts.size() >= LEAST_TESTED;
    }

    int size() {
        return tallies.length;
    }

    int of(int fact) {
        return cellOfFact[fact];
    }

    int member(int cell, int dimension) {
        return members[dimension][cell];
    }

    Tally tally(int cell) {
        return tallies[cell];
    }

    Tally tally(int[] cells) {
        Tally sum = new Tally(signalCount());
        Arrays.stream(cells).forEach(cell -> sum.add(tallies[cell]));
        return sum;
    }

    int[] all() {
        return IntStream.range(0, size()).toArray();
    }

    int signalCount() {
        return logarithms.size();
    }

    Optional<Tally.Shift> shift(Tally tally, int signal) {
        return tally.shift(signal, logarithms.get(signal));
    }

    double scatter(int cell, int signal) {
        return tallies[cell].scatter(signal, logarithms.get(signal));
    }
}
