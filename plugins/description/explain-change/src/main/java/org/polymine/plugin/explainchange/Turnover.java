package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.words.Phrases;

/** Tells of members that came or went, unless a driver or a coarser dimension has told of them. */
final class Turnover {
    private static final int MOST_LINES = 2;
    private static final int MOST_NAMED = 3;

    private Turnover() {}

    /** {@code blank} starts a line across a dimension. */
    static List<Line> lines(Ledger ledger, Cells cells, IntFunction<Line> blank) {
        BitSet told = new BitSet();
        IntStream.range(0, cells.size()).filter(ledger::isNamed).forEach(told::set);
        List<Line> lines = new ArrayList<>();
        for (Ledger.Breakdown breakdown : ledger.breakdowns().stream()
                .sorted(Comparator.comparingInt(each -> each.members().size()))
                .toList()) {
            int dimension = breakdown.dimension();
            int[] untold = IntStream.range(0, cells.size())
                    .filter(cell -> !told.get(cell))
                    .filter(cell -> breakdown
                                    .members()
                                    .get(cells.member(cell, dimension))
                                    .isNew()
                            || breakdown
                                    .members()
                                    .get(cells.member(cell, dimension))
                                    .isGone())
                    .toArray();
            List<Integer> members = Arrays.stream(untold)
                    .map(cell -> cells.member(cell, dimension))
                    .distinct()
                    .sorted()
                    .boxed()
                    .toList();
            double size = members.stream()
                    .mapToDouble(member ->
                            Math.abs(ledger.contribution(breakdown.members().get(member))))
                    .sum();
            if (size > 1e9 * ledger.rounding() && lines.size() < MOST_LINES) {
                Arrays.stream(untold).forEach(told::set);
                Line line = blank.apply(dimension)
                        .say("Within these figures, "
                                + ledger.facts().dimensions().get(dimension).name());
                name(
                        ledger,
                        line,
                        breakdown,
                        members.stream()
                                .filter(member ->
                                        breakdown.members().get(member).isNew())
                                .toList(),
                        " gained ");
                name(
                        ledger,
                        line,
                        breakdown,
                        members.stream()
                                .filter(member ->
                                        breakdown.members().get(member).isGone())
                                .toList(),
                        line.references().isEmpty() ? " lost " : " and lost ");
                lines.add(line.say("."));
            }
        }
        return lines;
    }

    private static void name(Ledger ledger, Line line, Ledger.Breakdown breakdown, List<Integer> members, String verb) {
        if (!members.isEmpty()) {
            List<String> names =
                    ledger.facts().dimensions().get(breakdown.dimension()).members();
            line.say(verb
                            + (members.size() > MOST_NAMED
                                    ? Phrases.count(members.size(), "member")
                                    : Prose.list(
                                            members.stream().map(names::get).toList(), "and"))
                            + " (")
                    .signed(members.stream()
                            .mapToDouble(member ->
                                    ledger.contribution(breakdown.members().get(member)))
                            .sum())
                    .say(")");
        }
    }
}
