package org.polymine.kernels.patterns;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.kernels.patterns.PatternParams.Measure;

/** A scenario's itemsets, rules and marks straight from their definitions, as the lines of {@link Findings#lines}. */
final class BruteForce {
    /** An itemset has nothing on the right. */
    private record Rule(int left, int right) {}

    private final Scenario scenario;
    private final PatternParams params;
    private final long[] counts;
    private final int barredLeft;
    private final int barredRight;
    private final int allowed;
    private final long minCount;
    private final List<Integer> sets;
    private final Set<Rule> rules;

    BruteForce(Scenario scenario) {
        this.scenario = scenario;
        params = scenario.params();
        counts = new long[1 << scenario.items()];
        for (int basket = 0; basket < scenario.masks().size(); basket++) {
            long weight = scenario.weights().isEmpty() ? 1 : scenario.weights().get(basket);
            subsets(scenario.masks().get(basket)).forEach(set -> counts[set] += weight);
        }
        barredLeft = mask(params.bar()) | mask(params.barLeft());
        barredRight = mask(params.bar()) | mask(params.barRight());
        allowed = (counts.length - 1) & ~(barredLeft & barredRight);
        minCount = minCount();
        sets = subsets(allowed).filter(this::isReported).boxed().toList();
        rules = best(sets.stream()
                .flatMap(set -> subsets(set).mapToObj(right -> new Rule(set ^ right, right)))
                .filter(this::holds));
    }

    static IntStream members(int set) {
        return IntStream.range(0, Integer.SIZE - Integer.numberOfLeadingZeros(set))
                .filter(item -> (set >> item & 1) == 1);
    }

    static String names(int set) {
        return members(set).mapToObj(item -> Character.toString('a' + item)).collect(Collectors.joining(","));
    }

    private static int mask(String names) {
        return names == null
                ? 0
                : names.chars()
                        .filter(letter -> letter != ',')
                        .map(letter -> 1 << (letter - 'a'))
                        .sum();
    }

    private static IntStream subsets(int set) {
        return IntStream.rangeClosed(0, set).filter(subset -> (subset & set) == subset);
    }

    private long minCount() {
        if (params.minCount() != null) {
            return params.minCount() * scenario.unit();
        }
        if (params.top() == null) {
            return (params.minSupport().movePointRight(2).longValueExact() * counts[0] + 99) / 100;
        }
        return params.by() == Measure.LIFT ? Math.min((counts[0] + 9) / 10, 10 * scenario.unit()) : 1;
    }

    /** Whether some list requires only items that are barred. */
    boolean isContradictory() {
        return !has(allowed, params.require(), 0)
                || !has(allowed, params.requireLeft(), barredLeft)
                || !has(allowed, params.requireRight(), barredRight);
    }

    private static boolean has(int set, String required, int barred) {
        return required == null || (set & mask(required) & ~barred) != 0;
    }

    private boolean isReported(int set) {
        int groups = Scenario.above(set, scenario.parents()) & allowed;
        IntStream supersets = members(allowed & ~set & ~groups).map(item -> set | 1 << item);
        return set != 0
                && (set & groups) == 0
                && counts[set] >= minCount
                && (params.maxLength() == null || Integer.bitCount(set) <= params.maxLength())
                && has(set, params.require(), 0)
                && has(set, params.requireLeft(), barredLeft)
                && has(set, params.requireRight(), barredRight)
                && switch (params.kind()) {
                    case FREQUENT -> true;
                    case CLOSED -> supersets.noneMatch(superset -> counts[superset] == counts[set]);
                    case MAXIMAL -> supersets.noneMatch(superset -> counts[superset] >= minCount);
                };
    }

    private boolean holds(Rule rule) {
        return rule.left() != 0
                && rule.right() != 0
                && (params.maxConsequent() == null || Integer.bitCount(rule.right()) <= params.maxConsequent())
                && (rule.left() & barredLeft) == 0
                && (rule.right() & barredRight) == 0
                && has(rule.left(), params.requireLeft(), 0)
                && has(rule.right(), params.requireRight(), 0)
                && 100 * count(rule) >= params.minConfidence().movePointRight(2).longValueExact() * counts[rule.left()];
    }

    private long count(Rule rule) {
        return counts[rule.left() | rule.right()];
    }

    private static BigInteger product(long... factors) {
        return Arrays.stream(factors).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    private int compareConfidence(Rule one, Rule other) {
        return product(count(one), counts[other.left()]).compareTo(product(count(other), counts[one.left()]));
    }

    private int compareMeasure(Rule one, Rule other) {
        return switch (params.by()) {
            case SUPPORT -> 0;
            case LIFT ->
                product(count(one), counts[other.left()], counts[other.right()])
                        .compareTo(product(count(other), counts[one.left()], counts[one.right()]));
            case LEVERAGE -> leverage(one).compareTo(leverage(other));
        };
    }

    private BigInteger leverage(Rule rule) {
        return product(count(rule), counts[0]).subtract(product(counts[rule.left()], counts[rule.right()]));
    }

    private Set<Rule> best(Stream<Rule> all) {
        Comparator<Rule> byMeasure = this::compareMeasure;
        Comparator<Rule> bestFirst = byMeasure
                .thenComparingLong(this::count)
                .thenComparing(this::compareConfidence)
                .reversed()
                .thenComparingInt(rule -> Integer.bitCount(rule.left() | rule.right()))
                .thenComparing(rule -> names(rule.left()))
                .thenComparing(rule -> names(rule.right()));
        return (params.top() == null ? all : all.sorted(bestFirst).limit(params.top()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    List<String> itemsets() {
        Stream<Rule> shown = params.top() != null && params.rules()
                ? rules.stream()
                : best(sets.stream().map(set -> new Rule(set, 0))).stream();
        return shown.map(rule -> names(rule.left() | rule.right()) + " " + count(rule))
                .distinct()
                .toList();
    }

    List<String> rules() {
        return rules.stream()
                .map(rule -> names(rule.left()) + " " + names(rule.right()) + " " + count(rule) + " "
                        + counts[rule.left()] + " " + counts[rule.right()] + " " + mark(rule))
                .toList();
    }

    private String mark(Rule rule) {
        Rule reverse = new Rule(/* left= */ rule.right(), /* right= */ rule.left());
        int stronger = compareConfidence(reverse, rule);
        boolean mirrored = rules.contains(reverse)
                && (stronger > 0
                        || (stronger == 0 && Integer.lowestOneBit(rule.right()) < Integer.lowestOneBit(rule.left())))
                && markAlone(reverse) == null;
        String alone = markAlone(rule);
        if (alone == null && (hasIdleItem(rule) || hasIdleItem(reverse))) {
            return "padded";
        }
        return alone == null && mirrored ? "mirrored" : alone;
    }

    /** As a test of two proportions: the rule's confidence, against that of the baskets that lack only the one item. */
    private boolean hasIdleItem(Rule rule) {
        return Integer.bitCount(rule.left()) > 1
                && members(rule.left())
                        .mapToObj(item -> new Rule(rule.left() ^ 1 << item, rule.right()))
                        .anyMatch(parent -> {
                            double with = (double) counts[rule.left()];
                            double without = (double) counts[parent.left()] - with;
                            double pooled = (double) count(parent) / (with + without);
                            double gain =
                                    (double) count(rule) / with - (double) (count(parent) - count(rule)) / without;
                            double error = Math.sqrt(
                                    pooled * (1 - pooled) * (1 / with + 1 / without) * (double) scenario.unit());
                            return !(gain / error > 2.3263478740408408);
                        });
    }

    private String markAlone(Rule rule) {
        int left = rule.left();
        if (Integer.bitCount(left) > 1 && members(left).anyMatch(item -> counts[left ^ 1 << item] == counts[left])) {
            return "redundant";
        }
        return subsets(left)
                        .anyMatch(some -> some != left && compareConfidence(new Rule(some, rule.right()), rule) >= 0)
                ? "unproductive"
                : null;
    }
}
