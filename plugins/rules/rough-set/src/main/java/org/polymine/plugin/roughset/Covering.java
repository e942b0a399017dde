package org.polymine.plugin.roughset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.RuleSet.IsMissing;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.TrainingRows;

/**
 * Covers the granules with rules. From a granule that no rule covers yet, it takes conditions until all granules that
 * match have the same verdict, and then drops the conditions that are not needed. Sets of granules are bit sets.
 */
final class Covering {
    /** The granules of each of more labels than this are not kept, since memory would grow with their product. */
    private static final int LABELS_KEPT = 256;

    private final TrainingRows data;
    private final Granules granules;
    private final Context context;
    private final Map<Condition, long[]> matches = new HashMap<>();

    /**
     * One rule.
     *
     * @param weight that of the granules which match
     */
    record Found(List<Condition> conditions, Granules.Verdict verdict, Ints granules, double weight) {}

    Covering(TrainingRows data, Granules granules, Context context) {
        this.data = data;
        this.granules = granules;
        this.context = context;
    }

    /** The strongest first. No rule's granules are all covered by others. */
    List<Found> rules() {
        Map<Granules.Verdict, List<Integer>> concepts = IntStream.range(0, granules.count())
                .boxed()
                .sorted(Comparator.comparingDouble(granule -> -granules.weight(granule)))
                .collect(Collectors.groupingBy(granules::verdict, LinkedHashMap::new, Collectors.toList()));
        List<Found> rules = new ArrayList<>();
        int[] times = new int[granules.count()];
        int done = 0;
        for (List<Integer> members : concepts.values()) {
            long[] concept = bits(members.stream().mapToInt(Integer::intValue));
            long[] uncovered = concept.clone();
            for (int seed : members) {
                done++;
                if (times[seed] == 0) {
                    context.progress((double) done / granules.count());
                    Found rule = rule(seed, concept, uncovered);
                    rules.add(rule);
                    for (int granule : rule.granules().toArray()) {
                        times[granule]++;
                        uncovered[granule / Long.SIZE] &= ~(1L << granule);
                    }
                }
            }
        }
        rules.sort(Comparator.comparingDouble(Found::weight).reversed());
        for (int index = rules.size() - 1; index >= 0; index--) {
            int[] own = rules.get(index).granules().toArray();
            if (Arrays.stream(own).allMatch(granule -> times[granule] > 1)) {
                Arrays.stream(own).forEach(granule -> times[granule]--);
                rules.remove(index);
            }
        }
        return rules;
    }

    private Found rule(int seed, long[] concept, long[] uncovered) {
        List<Condition> tests = granules.attributes().stream()
                .flatMap(attribute -> tests(attribute, granules.example(seed)))
                .toList();
        List<long[]> sets = tests.stream().map(this::matching).toList();
        List<Integer> chosen = new ArrayList<>();
        long[] cover = intersection(sets, chosen);
        while (!liesIn(cover, concept)) {
            int best = bestTest(sets, cover, concept, uncovered);
            chosen.add(best);
            narrow(cover, sets.get(best));
        }
        for (Integer test : List.copyOf(chosen)) {
            if (liesIn(
                    intersection(
                            sets,
                            chosen.stream().filter(other -> !other.equals(test)).toList()),
                    concept)) {
                chosen.remove(test);
            }
        }
        int[] covered = BitSet.valueOf(intersection(sets, chosen)).stream().toArray();
        return new Found(
                chosen.stream().sorted().map(tests::get).toList(),
                granules.verdict(seed),
                Ints.of(covered),
                Arrays.stream(covered).mapToDouble(granules::weight).sum());
    }

    /** All that hold for a row. An interval offers each cut as a bound, so that a rule may span several. */
    private static Stream<Condition> tests(Levels attribute, int row) {
        int level = attribute.code(row);
        if (level < 0) {
            return Stream.of(new IsMissing(attribute.input()));
        }
        return attribute.isOrdered()
                ? IntStream.range(0, attribute.count() - 1)
                        .mapToObj(cut -> cut < level ? attribute.above(cut) : attribute.upTo(cut))
                : Stream.of(new Among(attribute.input(), Ints.of(level)));
    }

    /** By FOIL gain, among the tests that shut out some granule of another verdict. */
    private static int bestTest(List<long[]> sets, long[] cover, long[] concept, long[] uncovered) {
        int[] words = IntStream.range(0, cover.length)
                .filter(word -> cover[word] != 0)
                .toArray();
        int wanted = Arrays.stream(words)
                .map(word -> Long.bitCount(cover[word] & uncovered[word]))
                .sum();
        int foreign = Arrays.stream(words)
                .map(word -> Long.bitCount(cover[word] & ~concept[word]))
                .sum();
        double most = Double.NEGATIVE_INFINITY;
        int best = -1;
        for (int test = 0; test < sets.size(); test++) {
            long[] set = sets.get(test);
            int positive = 0;
            int negative = 0;
            for (int word : words) {
                long kept = cover[word] & set[word];
                positive += Long.bitCount(kept & uncovered[word]);
                negative += Long.bitCount(kept & ~concept[word]);
            }
            double gain = positive * Math.log((double) positive / (positive + negative) * (wanted + foreign) / wanted);
            if (negative < foreign && gain > most) {
                most = gain;
                best = test;
            }
        }
        return best;
    }

    private long[] matching(Condition condition) {
        Function<Condition, long[]> scan = test -> {
            IntPredicate holds = data.test(test);
            return bits(IntStream.range(0, granules.count()).filter(granule -> holds.test(granules.example(granule))));
        };
        return data.inputs().get(condition.input()).labels().size() > LABELS_KEPT
                ? scan.apply(condition)
                : matches.computeIfAbsent(condition, scan);
    }

    private long[] intersection(List<long[]> sets, List<Integer> chosen) {
        long[] cover = new long[granules.count() / Long.SIZE + 1];
        Arrays.fill(cover, -1);
        cover[cover.length - 1] = (1L << (granules.count() % Long.SIZE)) - 1;
        chosen.forEach(test -> narrow(cover, sets.get(test)));
        return cover;
    }

    private long[] bits(IntStream members) {
        long[] words = new long[granules.count() / Long.SIZE + 1];
        members.forEach(granule -> words[granule / Long.SIZE] |= 1L << granule);
        return words;
    }

    private static void narrow(long[] cover, long[] set) {
        for (int word = 0; word < cover.length; word++) {
            cover[word] &= set[word];
        }
    }

    private static boolean liesIn(long[] cover, long[] concept) {
        return IntStream.range(0, cover.length).allMatch(word -> (cover[word] & ~concept[word]) == 0);
    }
}
