package org.polymine.engine.contest;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.polymine.engine.evaluate.Measure;

/** Orders entries, and tells whether one is measurably worse than another. */
record Ranks(Measure measure, CorrectedTest test) {
    private static final double LEVEL = 0.05;

    /** Those that have finished first, and then by score; of equals the smaller model, and then the earlier. */
    List<Entry> ordered(List<Entry> entries) {
        return entries.stream()
                .sorted(Comparator.comparing(Entry::status)
                        .thenComparingDouble(entry -> -measure.merit(entry.mean()))
                        .thenComparingLong(Entry::size))
                .toList();
    }

    /** Of those still in the contest. One that has run fewer folds leads only where it is ahead on those folds. */
    Optional<Entry> leader(List<Entry> entries) {
        return ordered(entries).stream()
                .filter(entry -> entry.status().compareTo(Entry.Status.RACING) <= 0 && !Double.isNaN(entry.mean()))
                .reduce((leader, other) -> lead(other, leader) > 0 ? other : leader);
    }

    /** By how much one is better, on the folds that both have run. */
    double lead(Entry one, Entry other) {
        return measure.merit(Arrays.stream(CorrectedTest.differences(one.scores(), other.scores()))
                .average()
                .orElse(0));
    }

    double pValue(Entry entry, Entry leader) {
        return entry == leader ? Double.NaN : test.pValue(entry.scores(), leader.scores());
    }

    boolean isWorse(Entry entry, Entry leader) {
        return lead(leader, entry) > 0 && pValue(entry, leader) < LEVEL;
    }

    /** The best, then the next best and so on. */
    List<Entry> finishers(List<Entry> entries) {
        return ordered(entries).stream()
                .filter(entry -> entry.status() == Entry.Status.FINISHED && !Double.isNaN(entry.mean()))
                .toList();
    }

    /** The smallest model that was tested against the best, and not found worse. */
    Entry simplest(List<Entry> entries, Entry best) {
        return finishers(entries).stream()
                .filter(entry -> entry == best || pValue(entry, best) >= LEVEL)
                .min(Comparator.comparingLong(Entry::size))
                .orElse(best);
    }

    List<Standing> standings(List<Entry> entries) {
        Optional<Entry> leader = finishers(entries).stream().findFirst().or(() -> leader(entries));
        return ordered(entries).stream()
                .map(entry ->
                        entry.standing(leader.map(first -> pValue(entry, first)).orElse(Double.NaN)))
                .toList();
    }
}
