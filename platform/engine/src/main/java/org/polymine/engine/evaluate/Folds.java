package org.polymine.engine.evaluate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Examples;
import org.polymine.engine.table.Cells;
import org.polymine.engine.work.RunContext;

/** Divides rows into folds. */
public final class Folds {
    private Folds() {}

    /** For any validation but test data. */
    public static List<Fold> of(Examples examples, Validation validation, RunContext context) {
        if (validation instanceof Validation.FoldColumn fold) {
            return fromColumn(examples, fold.column());
        } else if (validation instanceof Validation.TimeOrdered time) {
            return periods(examples, time);
        } else if (validation instanceof Validation.HoldOut holdOut) {
            return repeated(
                    holdOut.repeats(), repeat -> List.of(holdOut(examples, holdOut, repeat, context.random(repeat))));
        } else if (validation instanceof Validation.Grouped grouped) {
            return repeated(grouped.repeats(), repeat -> grouped(examples, grouped, repeat, context.random(repeat)));
        }
        Validation.CrossValidation cross = (Validation.CrossValidation) validation;
        return repeated(
                cross.repeats(), repeat -> stratified(strata(examples), cross.folds(), repeat, context.random(repeat)));
    }

    private static List<Fold> repeated(int repeats, IntFunction<List<Fold>> deal) {
        return IntStream.rangeClosed(1, repeats)
                .mapToObj(deal)
                .flatMap(List::stream)
                .toList();
    }

    /** A numeric target has one stratum. */
    private static int[] strata(Examples examples) {
        return examples.target().column() instanceof Column.Nominal classes
                ? classes.toArray()
                : new int[examples.table().rows()];
    }

    /** Deals each class round the folds, so that sizes and class counts differ by at most one. */
    static List<Fold> stratified(int[] classes, int count, int repeat, RandomGenerator random) {
        if (count > classes.length) {
            throw new RefusedException("There cannot be " + count + " folds of only "
                    + Cells.count(classes.length, "row") + ". Ask for fewer (--folds N).");
        }
        int[] order = shuffledByClass(classes, random);
        int[] foldOfRow = new int[order.length];
        for (int dealt = 0; dealt < order.length; dealt++) {
            foldOfRow[order[dealt]] = dealt % count;
        }
        return numbered(foldOfRow, count, repeat);
    }

    private static int[] shuffledByClass(int[] classes, RandomGenerator random) {
        int[] shuffled = shuffled(classes.length, random);
        long[] order = new long[classes.length];
        Arrays.setAll(order, place -> (long) classes[shuffled[place]] << Integer.SIZE | place);
        return Arrays.stream(order)
                .sorted()
                .mapToInt(key -> shuffled[(int) key])
                .toArray();
    }

    static int[] shuffled(int count, RandomGenerator random) {
        int[] shuffled = new int[count];
        for (int row = 0; row < count; row++) {
            int other = random.nextInt(row + 1);
            shuffled[row] = shuffled[other];
            shuffled[other] = row;
        }
        return shuffled;
    }

    private static List<Fold> numbered(int[] foldOfRow, int count, int repeat) {
        return IntStream.range(0, count)
                .mapToObj(fold -> new Fold(repeat, Integer.toString(fold + 1), foldOfRow, fold, true))
                .toList();
    }

    /** Each group, in random order, goes to the fold that has fewest rows so far. */
    private static List<Fold> grouped(
            Examples examples, Validation.Grouped validation, int repeat, RandomGenerator random) {
        Guide groups = Guide.of(examples, validation.column(), "group");
        int count = validation.folds();
        if (groups.count() < count) {
            throw new RefusedException("There cannot be " + count + " folds of only "
                    + Cells.count(groups.count(), "value") + " of '" + validation.column()
                    + "'. Ask for fewer (--folds N).");
        }
        int[] sizes = groups.sizes();
        int[] filled = new int[count];
        PriorityQueue<Integer> emptiest = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(fold -> filled[fold]).thenComparing(Comparator.naturalOrder()));
        IntStream.range(0, count).forEach(emptiest::add);
        int[] foldOfGroup = new int[sizes.length];
        for (int group : shuffled(sizes.length, random)) {
            int fold = emptiest.remove();
            foldOfGroup[group] = fold;
            filled[fold] += sizes[group];
            emptiest.add(fold);
        }
        return numbered(groups.spread(foldOfGroup), count, repeat);
    }

    /** The distinct times are cut into runs of equal length, counted back from the latest; the first run only trains. */
    private static List<Fold> periods(Examples examples, Validation.TimeOrdered validation) {
        Guide times = Guide.ofTimes(examples, validation.column());
        int count = Math.min(validation.folds(), times.count() - 1);
        int length = times.count() / (count + 1);
        int[] periodOfTime = new int[times.count()];
        Arrays.setAll(periodOfTime, time -> Math.max(0, count - (times.count() - 1 - time) / length));
        int[] periodOfRow = times.spread(periodOfTime);
        return IntStream.rangeClosed(1, count)
                .mapToObj(period -> new Fold(
                        1,
                        times.labels().get(times.count() - (count - period + 1) * length),
                        periodOfRow,
                        period,
                        false))
                .toList();
    }

    private static Fold holdOut(Examples examples, Validation.HoldOut validation, int repeat, RandomGenerator random) {
        int rows = examples.table().rows();
        int[] held = new int[rows];
        if (validation.orderBy() != null) {
            Guide times = Guide.ofTimes(examples, validation.orderBy());
            held = times.hold(
                    IntStream.range(0, times.count())
                            .map(back -> times.count() - 1 - back)
                            .toArray(),
                    validation.share());
        } else if (validation.groupBy() != null) {
            Guide groups = Guide.of(examples, validation.groupBy(), "group");
            held = groups.hold(shuffled(groups.count(), random), validation.share());
        } else {
            int[] order = shuffledByClass(strata(examples), random);
            for (int dealt = 0; dealt < rows; dealt++) {
                held[order[dealt]] =
                        (int) (Math.round((dealt + 1) * validation.share()) - Math.round(dealt * validation.share()));
            }
        }
        int heldRows = Arrays.stream(held).sum();
        if (heldRows == 0 || heldRows == rows) {
            throw new RefusedException("Holding out " + Cells.number(validation.share()) + " of "
                    + Cells.count(rows, "row") + " leaves none to " + (heldRows == 0 ? "test" : "learn from") + ".");
        }
        return new Fold(repeat, "hold-out", held, 1, false);
    }

    private static List<Fold> fromColumn(Examples examples, String name) {
        Guide folds = Guide.of(examples, name, "fold");
        if (folds.count() < 2 || folds.count() > Validation.MAX_FOLDS) {
            throw new RefusedException("The fold column '" + name + "' must have from 2 to " + Validation.MAX_FOLDS
                    + " distinct values, but has " + folds.count() + ".");
        }
        int[] foldOfRow = folds.spread(IntStream.range(0, folds.count()).toArray());
        return IntStream.range(0, folds.count())
                .mapToObj(fold -> new Fold(1, folds.labels().get(fold), foldOfRow, fold, true))
                .toList();
    }
}
