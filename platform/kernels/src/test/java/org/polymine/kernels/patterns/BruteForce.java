package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Itemsets and rules straight from their definitions, over a few items named a, b, c and so on. A set is a bit mask. */
final class BruteForce {
    private final long[] counts;
    private final int[] reported;

    BruteForce(int[] baskets, int items, int minCount, int maxLength, PatternParams.Kind kind) {
        counts = new long[1 << items];
        Arrays.setAll(
                counts,
                set -> Arrays.stream(baskets)
                        .filter(basket -> (basket & set) == set)
                        .count());
        reported = IntStream.range(1, counts.length)
                .filter(set -> counts[set] >= minCount && Integer.bitCount(set) <= maxLength)
                .filter(set -> switch (kind) {
                    case FREQUENT -> true;
                    case CLOSED -> supersets(set).noneMatch(superset -> counts[superset] == counts[set]);
                    case MAXIMAL -> supersets(set).noneMatch(superset -> counts[superset] >= minCount);
                })
                .toArray();
    }

    static String names(int set, String separator) {
        return IntStream.range(0, Integer.SIZE)
                .filter(item -> (set >> item & 1) == 1)
                .mapToObj(item -> Character.toString('a' + item))
                .collect(Collectors.joining(separator));
    }

    Map<String, Long> itemsets() {
        return Arrays.stream(reported).boxed().collect(Collectors.toMap(set -> names(set, ","), set -> counts[set]));
    }

    Map<String, List<Object>> rules(int minPercent, int maxConsequent) {
        Map<String, List<Object>> rules = new HashMap<>();
        for (int set : reported) {
            for (int right = (set - 1) & set; right > 0; right = (right - 1) & set) {
                int left = set ^ right;
                if (Integer.bitCount(right) <= maxConsequent && 100 * counts[set] >= minPercent * counts[left]) {
                    rules.put(
                            names(left, ",") + "=>" + names(right, ","),
                            List.of(counts[set], counts[left], counts[right]));
                }
            }
        }
        return rules;
    }

    private IntStream supersets(int set) {
        return IntStream.range(set + 1, counts.length).filter(other -> (other & set) == set);
    }
}
