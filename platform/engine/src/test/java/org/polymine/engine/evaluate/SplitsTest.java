package org.polymine.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.engine.Fixtures;
import org.polymine.engine.input.Examples;

class SplitsTest {
    /** Twelve months of ten customers, out of order. */
    private static final Examples ROWS = new Examples(
            Fixtures.table(
                    "month,customer,class:target",
                    IntStream.range(0, 120)
                            .map(row -> row * 7 % 120)
                            .mapToObj(row -> String.format(
                                    Locale.ROOT,
                                    "2024-%02d,c%d,%s",
                                    1 + row / 10,
                                    row % 10,
                                    row % 4 == 0 ? "yes" : "no"))
                            .toArray(String[]::new)),
            row -> row);

    private static List<Fold> folds(Validation validation) {
        return Folds.of(ROWS, validation, Fixtures.context());
    }

    private static List<String> values(String column, int[] rows) {
        return Fixtures.column(ROWS.table().select(rows), column).stream()
                .map(String.class::cast)
                .toList();
    }

    @Test
    void aGroupIsNeverOnBothSides() {
        List<Fold> folds = new ArrayList<>(folds(new Validation.Grouped("customer", 3, 2)));
        assertThat(folds.stream().mapToInt(fold -> fold.testRows().length).sum())
                .isEqualTo(240);
        folds.addAll(folds(new Validation.HoldOut(0.3, 1, "customer", null)));
        assertThat(folds)
                .hasSize(7)
                .allSatisfy(fold -> assertThat(values("customer", fold.testRows()))
                        .hasSizeBetween(36, 48)
                        .doesNotContainAnyElementsOf(values("customer", fold.trainingRows())));
    }

    @Test
    void onlyThePastIsLearnedFrom() {
        List<Fold> folds = new ArrayList<>(folds(new Validation.TimeOrdered("month", 3)));
        assertThat(folds).extracting(Fold::name).containsExactly("2024-04", "2024-07", "2024-10");
        assertThat(folds).extracting(fold -> fold.trainingRows().length).containsExactly(30, 60, 90);
        folds.addAll(folds(new Validation.HoldOut(0.25, 1, null, "month")));
        assertThat(folds).allSatisfy(fold -> {
            assertThat(fold.testRows()).hasSize(30);
            assertThat(Collections.max(values("month", fold.trainingRows())))
                    .isLessThan(Collections.min(values("month", fold.testRows())));
        });
        assertThat(folds(new Validation.TimeOrdered("month", 50))).hasSize(11);
    }

    @Test
    void aHoldOutKeepsTheClassShares() {
        assertThat(folds(new Validation.HoldOut(0.2, 3, null, null))).hasSize(3).allSatisfy(fold -> {
            assertThat(values("class", fold.testRows()))
                    .hasSize(24)
                    .filteredOn("yes"::equals)
                    .hasSize(6);
            assertThat(fold.trainingRows()).hasSize(96).doesNotContain(fold.testRows());
        });
    }

    @Test
    void refusesWhatCannotBeDivided() {
        assertThatThrownBy(() -> folds(new Validation.TimeOrdered("customer", 3)))
                .hasMessageContainingAll("'customer'", "dates");
        assertThatThrownBy(() -> folds(new Validation.Grouped("customer", 11, 1)))
                .hasMessageContaining("only 10 values");
        assertThatThrownBy(() -> folds(new Validation.HoldOut(0.001, 1, null, null)))
                .hasMessageContaining("none to test");
    }
}
