package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;

/** How rows are held out. */
public sealed interface Validation {
    int DEFAULT_FOLDS = 10;
    int DEFAULT_PERIODS = 5;
    int MAX_FOLDS = 10_000;
    int MAX_REPEATS = 100;

    /** The column that says where a row belongs, and so is no input. */
    default Optional<String> guide() {
        return Optional.empty();
    }

    /** What a user gave, each of which is null where it was not given. */
    record Choices(
            @Nullable Integer folds,
            @Nullable Integer repeats,
            @Nullable Double holdOut,
            @Nullable String groupBy,
            @Nullable String orderBy,
            @Nullable String foldColumn,
            @Nullable String test) {

        /** The one way that they name. */
        public Validation settle(int defaultFolds) {
            boolean drawn = given(folds, repeats, holdOut, groupBy, orderBy) > 0;
            if (given(foldColumn, test) + (drawn ? 1 : 0) > 1 || given(folds, holdOut) > 1) {
                throw new RefusedException(
                        "Choose one way to evaluate: folds and repeats, a hold-out, a fold-column, or test data.");
            } else if (orderBy != null && given(groupBy, repeats) > 0) {
                throw new RefusedException(
                        "Rows in order of time are not shuffled, so order-by takes neither" + " group-by nor repeats.");
            }
            int times = requireNonNullElse(repeats, 1);
            if (test != null) {
                return new TestData(test);
            } else if (foldColumn != null) {
                return new FoldColumn(foldColumn);
            } else if (holdOut != null) {
                return new HoldOut(holdOut, times, groupBy, orderBy);
            } else if (orderBy != null) {
                return new TimeOrdered(orderBy, requireNonNullElse(folds, DEFAULT_PERIODS));
            }
            int count = requireNonNullElse(folds, defaultFolds);
            return groupBy != null ? new Grouped(groupBy, count, times) : new CrossValidation(count, times);
        }

        private static long given(@Nullable Object... settings) {
            return Arrays.stream(settings).filter(Objects::nonNull).count();
        }
    }

    private static void check(int folds, int leastFolds, int repeats) {
        if (folds < leastFolds || folds > MAX_FOLDS) {
            throw new RefusedException(
                    "The number of folds must be from " + leastFolds + " to " + MAX_FOLDS + ", but is " + folds + ".");
        }
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new RefusedException(
                    "The number of repeats must be from 1 to " + MAX_REPEATS + ", but is " + repeats + ".");
        }
    }

    /** Random folds, stratified by class. */
    record CrossValidation(int folds, int repeats) implements Validation {
        public CrossValidation {
            check(folds, 2, repeats);
        }
    }

    /** Random folds that keep together the rows with one value of a column. */
    record Grouped(String column, int folds, int repeats) implements Validation {
        public Grouped {
            check(folds, 2, repeats);
        }

        @Override
        public Optional<String> guide() {
            return Optional.of(column);
        }
    }

    /** Successive periods, each tested with a model of all that came before it. */
    record TimeOrdered(String column, int folds) implements Validation {
        public TimeOrdered {
            check(folds, 1, 1);
        }

        @Override
        public Optional<String> guide() {
            return Optional.of(column);
        }
    }

    /** A share of the rows: stratified by class, or whole groups, or the latest. */
    record HoldOut(
            double share,
            int repeats,
            @Nullable String groupBy,
            @Nullable String orderBy) implements Validation {
        public HoldOut {
            check(1, 1, repeats);
            if (!(share > 0 && share < 1)) {
                throw new RefusedException("The hold-out is a share of the rows, above 0 and below 1, but is "
                        + Cells.number(share) + ".");
            }
        }

        @Override
        public Optional<String> guide() {
            return Optional.ofNullable(groupBy != null ? groupBy : orderBy);
        }
    }

    /** A fold for each value of a column. */
    record FoldColumn(String column) implements Validation {
        @Override
        public Optional<String> guide() {
            return Optional.of(column);
        }
    }

    /** Other rows, named as the caller knows them: by step or by file. */
    record TestData(String name) implements Validation {}

    /** A hold-out that keeps groups together, or keeps to the order of time, where this way does. */
    default HoldOut asHoldOut(double share) {
        if (this instanceof HoldOut own) {
            return new HoldOut(share, 1, own.groupBy(), own.orderBy());
        }
        String guide = guide().orElse(null);
        return this instanceof TimeOrdered ? new HoldOut(share, 1, null, guide) : new HoldOut(share, 1, guide, null);
    }
}
