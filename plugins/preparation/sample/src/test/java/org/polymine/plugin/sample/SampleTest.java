package org.polymine.plugin.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Selection;
import org.polymine.api.Table;
import org.polymine.plugin.c45.C45;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class SampleTest extends ConformanceKit {
    private static final Field CLASS =
            Field.nominal("y", List.of("common", "rare", "unused")).withRole(Role.TARGET);

    /** 90 common rows, then 10 rare ones. The input tells nothing. */
    private static final Table SKEWED = new Table(
            Schema.of(Field.of("x", FieldType.NUMERIC), CLASS),
            List.of(
                    new Column.Numeric(new double[100]),
                    new Column.Nominal(
                            IntStream.range(0, 100).map(row -> row / 90).toArray())));

    /** A stratified sample keeps the shares, so weights show only in the other designs. */
    @Override
    protected Map<String, String> params() {
        return Map.of("method", "balanced");
    }

    @ParameterizedTest
    @CsvSource({
        "stratified,0.5,45,5",
        "stratified,0.03,2,1",
        "stratified,1,90,10",
        "balanced,0.2,10,10",
        "balanced,0.1,5,5",
        "balanced,1,10,10"
    })
    void sharesOutTheSampleAndRepeatsNoRow(String method, String fraction, int common, int rare) {
        int[] rows = drawn(trial().param("method", method).param("fraction", fraction), SKEWED);
        assertThat(rows).isSorted().hasSize(common + rare).doesNotHaveDuplicates();
        assertThat(Arrays.stream(rows).filter(row -> row < 90)).hasSize(common);
    }

    @Test
    void balancesWeightsAndNotRows() {
        Table weighted = SKEWED.withWeights(
                IntStream.range(0, 100).mapToDouble(row -> row < 90 ? 1 : 4).toArray());
        assertThat(Arrays.stream(drawn(trial().param("method", "balanced"), weighted))
                        .filter(row -> row >= 90))
                .hasSize(10);
    }

    @Test
    void givesEveryRowTheSameChance() {
        Strata strata = new Strata(new int[10], 1);
        Random random = new Random(1);

        int[] times = new int[10];
        for (int repeat = 0; repeat < 3000; repeat++) {
            Arrays.stream(strata.draw(3, strata.sizes(), random)).forEach(row -> times[row]++);
        }
        assertThat(Arrays.stream(times)).allMatch(count -> Math.abs(count - 900) < 110);
    }

    @Test
    void spreadsOverTheRangeOfANumericTarget() {
        Table table = new Table(
                Schema.of(Field.of("y", FieldType.NUMERIC).withRole(Role.TARGET)),
                List.of(new Column.Numeric(
                        IntStream.range(0, 100).asDoubleStream().toArray())));
        assertThat(Arrays.stream(drawn(trial().param("method", "stratified").param("rows", 10), table))
                        .map(row -> row / 10))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThatThrownBy(() -> trial().param("method", "balanced").run(table))
                .hasMessageContaining("needs a target of classes");
    }

    @ParameterizedTest
    @CsvSource({"true,0.1", "false,0.5"})
    void correctsProbabilitiesAndScoresEveryRow(String correct, double rare) {
        try (Trial trial =
                new Trial(new C45()).prepare(new Sample(), Map.of("method", "balanced", "correct", correct))) {
            assertThat(Trial.rows(
                            trial.apply(trial.mine(SKEWED), SKEWED).part("rows").table()))
                    .hasSize(100)
                    .allSatisfy(row -> assertThat((Double) row.get("p_rare")).isCloseTo(rare, within(1e-12)));
        }
    }

    private static int[] drawn(Trial trial, Table table) {
        return trial.run(table).find(Selection.class).orElseThrow().rows().toArray();
    }
}
