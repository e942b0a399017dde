package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Baskets;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Ints;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.patterns.PatternParams.Measure;

/**
 * Random baskets and settings over a few items named a, b, c and so on. A set is a bit mask.
 *
 * @param weights empty for none
 */
record Scenario(int items, List<Integer> masks, List<Long> weights, long unit, Ints parents, PatternParams params) {
    /** A max-results that no scenario reaches. Some runs for the top few get less, and must be right or refuse. */
    static final int AMPLE = 1_000_000;

    static Scenario of(int seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int items = 1 + random.nextInt(8);
        Ints parents = random.nextInt(3) == 0 ? forest(items, random) : Ints.of();
        // Many baskets that each lack few items make difference sets the shorter form.
        boolean nearlyFull = seed % 5 == 0;
        double[] chances = nearlyFull
                ? random.doubles(items, 0.975, 1).toArray()
                : random.doubles(items, 0.05, seed % 2 == 0 ? 1.2 : 0.6).toArray();
        int size = nearlyFull ? 400 + random.nextInt(200) : 1 + random.nextInt(seed % 3 == 0 ? 200 : 20);
        List<Integer> masks = Stream.generate(() -> IntStream.range(0, items)
                        .map(item -> random.nextDouble() < chances[item] ? 1 << item : 0)
                        .sum())
                .map(mask -> mask | above(mask, parents))
                .limit(size)
                .toList();
        long unit = List.of(1L, 1L, 1L, 10L, 1_000_000_000_000L).get(random.nextInt(5));
        List<Long> weights = unit > 1 || random.nextInt(3) == 0
                ? random.longs(size, 1, 3 * unit + 1).boxed().toList()
                : List.of();
        return new Scenario(items, masks, weights, unit, parents, params(items, size, random));
    }

    private static Ints forest(int items, Random random) {
        List<Integer> order = IntStream.range(0, items).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        int[] parents = new int[items];
        for (int i = 0; i < items; i++) {
            parents[order.get(i)] = i == 0 || random.nextBoolean() ? Baskets.NO_PARENT : order.get(random.nextInt(i));
        }
        return Ints.of(parents);
    }

    private static PatternParams params(int items, int baskets, Random random) {
        Integer top = random.nextInt(3) == 0 ? 1 + random.nextInt(30) : null;
        Kind kind = List.of(Kind.values()).get(random.nextInt(3));
        boolean rules = random.nextInt(5) > 0;
        boolean counted = random.nextBoolean() || (top != null && kind == Kind.MAXIMAL);
        boolean constrained = random.nextBoolean();
        Supplier<String> list = () -> constrained && random.nextInt(4) == 0
                ? BruteForce.names(random.ints(2, 0, items).reduce(0, (set, item) -> set | 1 << item))
                : null;
        double height = Math.pow(random.nextDouble(), 2);
        return new PatternParams(
                BigDecimal.valueOf(1 + (int) (97 * height), 2),
                counted ? Long.valueOf(1 + (int) (baskets * height)) : null,
                BigDecimal.valueOf(5L * random.nextInt(21), 2),
                random.nextBoolean() ? null : Integer.valueOf(1 + random.nextInt(6)),
                random.nextBoolean() ? null : Integer.valueOf(1 + random.nextInt(3)),
                kind,
                rules,
                top,
                top != null && rules ? List.of(Measure.values()).get(random.nextInt(3)) : Measure.SUPPORT,
                list.get(),
                list.get(),
                list.get(),
                list.get(),
                list.get(),
                list.get(),
                top != null && random.nextInt(3) == 0 ? 3 + random.nextInt(40) : AMPLE);
    }

    /** All groups above the items of a set. */
    static int above(int set, Ints parents) {
        int groups = 0;
        for (int item = 0; item < parents.size(); item++) {
            for (int up = parents.get(item); (set >> item & 1) == 1 && up >= 0; up = parents.get(up)) {
                groups |= 1 << up;
            }
        }
        return groups;
    }

    Baskets baskets() {
        int[] starts = new int[masks.size() + 1];
        for (int row = 0; row < masks.size(); row++) {
            starts[row + 1] = starts[row] + Integer.bitCount(masks.get(row));
        }
        int[] codes = masks.stream().flatMapToInt(BruteForce::members).toArray();
        List<Field> fields = new ArrayList<>(List.of(
                Field.items("items", List.of(BruteForce.names((1 << items) - 1).split(",")))));
        List<Column> columns = new ArrayList<>(List.of(new Column.Items(starts, codes)));
        if (!weights.isEmpty()) {
            fields.add(Field.of("weight", FieldType.WHOLE).withRole(Role.WEIGHT));
            columns.add(
                    new Column.Whole(weights.stream().mapToLong(Long::longValue).toArray()));
        }
        return new Baskets(new Table(new Schema(fields), columns), unit, 1.0 / unit, parents);
    }
}
