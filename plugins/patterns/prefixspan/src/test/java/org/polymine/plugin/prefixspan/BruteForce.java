package org.polymine.plugin.prefixspan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Sequential patterns from their definition: every way of picking items from every sequence is tried. */
final class BruteForce {
    /** Times are in tenths, and a limit below 0 is none. */
    record Limits(int minGap, int maxGap, int window) {}

    private final Limits limits;
    private final Map<List<Set<String>>, Integer> counts = new HashMap<>();

    BruteForce(List<NavigableMap<Integer, Set<String>>> sequences, Limits limits) {
        this.limits = limits;
        for (NavigableMap<Integer, Set<String>> sequence : sequences) {
            Set<List<Set<String>>> held = new HashSet<>();
            sequence.keySet().forEach(first -> pick(sequence, first, first, List.of(), held));
            held.forEach(pattern -> counts.merge(pattern, 1, Integer::sum));
        }
    }

    private void pick(
            NavigableMap<Integer, Set<String>> sequence,
            int first,
            int time,
            List<Set<String>> before,
            Set<List<Set<String>>> held) {
        List<String> items = List.copyOf(sequence.get(time));
        for (int mask = 1; mask < 1 << items.size(); mask++) {
            Set<String> element = new TreeSet<>();
            BitSet.valueOf(new long[] {mask}).stream().forEach(index -> element.add(items.get(index)));
            List<Set<String>> pattern = new ArrayList<>(before);
            pattern.add(element);
            held.add(pattern);
            for (int next : sequence.tailMap(time, false).keySet()) {
                if (next - time >= limits.minGap()
                        && (limits.maxGap() < 0 || next - time <= limits.maxGap())
                        && (limits.window() < 0 || next - first <= limits.window())) {
                    pick(sequence, first, next, pattern, held);
                }
            }
        }
    }

    int count(List<Set<String>> pattern) {
        return counts.get(pattern);
    }

    List<List<Set<String>>> patterns(int minCount, int maxLength, String kind) {
        List<List<Set<String>>> frequent = counts.keySet().stream()
                .filter(pattern -> count(pattern) >= minCount)
                .toList();
        return frequent.stream()
                .filter(pattern -> length(pattern) <= maxLength)
                .filter(pattern -> kind.equals("frequent")
                        || frequent.stream()
                                .noneMatch(other -> other.size() >= pattern.size()
                                        && isPart(pattern, other)
                                        && !other.equals(pattern)
                                        && (kind.equals("maximal") || count(other) == count(pattern))))
                .toList();
    }

    /** Under a largest gap, its elements must lie on neighbouring ones. */
    private boolean isPart(List<Set<String>> part, List<Set<String>> whole) {
        if (limits.maxGap() >= 0) {
            return IntStream.rangeClosed(0, whole.size() - part.size())
                    .anyMatch(shift -> IntStream.range(0, part.size())
                            .allMatch(index -> whole.get(shift + index).containsAll(part.get(index))));
        }
        int matched = 0;
        for (Set<String> element : whole) {
            matched += matched < part.size() && element.containsAll(part.get(matched)) ? 1 : 0;
        }
        return matched == part.size();
    }

    static int length(List<Set<String>> pattern) {
        return pattern.stream().mapToInt(Set::size).sum();
    }

    static String text(List<Set<String>> pattern) {
        return pattern.stream()
                .map(element -> "(" + String.join(", ", element) + ")")
                .collect(joining(" then "));
    }
}
