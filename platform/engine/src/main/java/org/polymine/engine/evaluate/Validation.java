package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/** How rows are held out. */
public sealed interface Validation {
    int DEFAULT_FOLDS = 10;
    int MAX_FOLDS = 10_000;
    int MAX_REPEATS = 100;

    /** The one way that a user's settings name, each of which is null where it was not given. */
    static Validation of(
            @Nullable Integer folds, @Nullable Integer repeats, @Nullable String foldColumn, @Nullable String test) {
        if (Stream.of(folds != null || repeats != null, foldColumn != null, test != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new RefusedException("Choose one way to evaluate: folds and repeats, a fold-column, or test data.");
        }
        if (test != null) {
            return new TestData(test);
        }
        return foldColumn != null
                ? new FoldColumn(foldColumn)
                : new CrossValidation(requireNonNullElse(folds, DEFAULT_FOLDS), requireNonNullElse(repeats, 1));
    }

    /** Stratified random folds. */
    record CrossValidation(int folds, int repeats) implements Validation {
        public CrossValidation {
            if (folds < 2 || folds > MAX_FOLDS) {
                throw new RefusedException(
                        "The number of folds must be from 2 to " + MAX_FOLDS + ", but is " + folds + ".");
            }
            if (repeats < 1 || repeats > MAX_REPEATS) {
                throw new RefusedException(
                        "The number of repeats must be from 1 to " + MAX_REPEATS + ", but is " + repeats + ".");
            }
        }
    }

    /** A fold for each value of a column, which is not an input. */
    record FoldColumn(String column) implements Validation {}

    /** Other rows, named as the caller knows them: by step or by file. */
    record TestData(String name) implements Validation {}
}
