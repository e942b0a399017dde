package org.polymine.plugin.selectfeatures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Validation;
import org.polymine.plugin.c45.C45;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class SelectFeaturesTest extends ConformanceKit {
    private static final Field X = Field.of("x", FieldType.NUMERIC);
    private static final Field GROUP = Field.nominal("g", List.of("a", "b"));

    /** The kit's three inputs fall below this only once its weights tilt the classes. */
    @Override
    protected Map<String, String> params() {
        return Map.of("threshold", "0.6");
    }

    @Test
    void ranksTheTextbookGains() {
        Trial trial = trial().role("id", Role.IGNORE)
                .role("age_raw", Role.IGNORE)
                .role("buys_computer", Role.TARGET)
                .param("threshold", 0.1);
        List<Map<String, Object>> ranking =
                Trial.rows(trial.mine(Trial.read(SharedFiles.path("examples/buys_computer.csv")))
                        .part("ranking")
                        .table());
        assertThat(ranking)
                .extracting(row -> row.get("column") + " " + row.get("kept"))
                .containsExactly("age yes", "student yes", "credit_rating no", "income no");
        assertThat(ranking.stream()
                        .mapToDouble(row -> (Double) row.get("score"))
                        .toArray())
                .containsExactly(new double[] {0.2467, 0.1518, 0.0481, 0.0292}, within(1e-4));
    }

    @Test
    void measuresAWeightedTwoByTwoTable() {
        Table table = pair(GROUP, new Column.Nominal(0, 0, 1, 1), GROUP, new Column.Nominal(0, 1, 0, 1))
                .withWeights(new double[] {250, 50, 200, 1000});
        double phi = (250.0 * 1000 - 50 * 200) / Math.sqrt(300.0 * 1200 * 450 * 1050);
        assertThat(score("chi-square", table)).isCloseTo(1500 * phi * phi, within(1e-8));
        assertThat(score("correlation", table)).isCloseTo(phi, within(1e-11));
    }

    @Test
    void correlatesNumbersWithNumbersAndWithGroups() {
        Column rising = new Column.Numeric(1, 2, 3, 4);
        Column halves = new Column.Nominal(0, 0, 1, 1);
        assertThat(score("correlation", pair(X, rising, X, new Column.Numeric(4.5, 2.5, 3.5, 1.5))))
                .isCloseTo(0.8, within(1e-11));
        assertThat(score("correlation", pair(X, rising, GROUP, halves))).isCloseTo(Math.sqrt(0.8), within(1e-11));
        assertThat(score("correlation", pair(GROUP, halves, X, new Column.Numeric(1.5, 2.5, 3.5, 4.5))))
                .isCloseTo(Math.sqrt(0.8), within(1e-11));
    }

    @Test
    void cutsNumbersForTheGainAndDiscountsGaps() {
        double gap = Double.NaN;
        assertThat(score(
                        "information-gain",
                        pair(X, new Column.Numeric(1, 2, gap, gap), GROUP, new Column.Nominal(0, 1, 0, 1))))
                .isEqualTo(0.5);
        Column numbers = new Column.Numeric(
                IntStream.range(0, 100).mapToDouble(row -> row + 0.5).toArray());
        assertThat(score("information-gain", pair(X, numbers, X, numbers)))
                .isCloseTo(Math.log(5) / Math.log(2), within(1e-11));
    }

    @Test
    void selectsInsideEachFold() {
        Table data = Trial.read(SharedFiles.path("cases/preprocessing-leak/data.csv"));
        try (Trial trial = new Trial(new C45())
                .prepare(new SelectFeatures(), Map.of("top", "1"))
                .param("max-depth", 1)
                .param("prune", false)
                .param("min-leaf", 1)
                .role("class", Role.TARGET)) {
            assertThat(trial.evaluate(data, new Validation.FoldColumn("fold"))
                            .summary()
                            .get("accuracy")
                            .doubleValue())
                    .isCloseTo(4.0 / 12, within(1e-12));
            assertThat(trial.role("fold", Role.IGNORE).mine(data).requireModel().inputs())
                    .extracting(Field::name)
                    .containsExactly("r");
        }
    }

    @Test
    void givesATieToTheEarlierColumnAndNeverKeepsAConstant() {
        Column halves = new Column.Nominal(0, 0, 1, 1);
        Table table = new Table(
                Schema.of(X, GROUP.withName("first"), GROUP.withName("second"), GROUP.withRole(Role.TARGET)),
                List.of(new Column.Numeric(1, 1, 1, 1), halves, new Column.Nominal(1, 1, 0, 0), halves));
        assertThat(Trial.rows(trial().param("threshold", 0)
                        .mine(table)
                        .part("ranking")
                        .table()))
                .extracting(row -> row.get("column") + " " + row.get("kept"))
                .containsExactly("first yes", "second yes", "x no");
    }

    private static Table pair(Field input, Column values, Field target, Column answers) {
        return new Table(Schema.of(input, target.withName("y").withRole(Role.TARGET)), List.of(values, answers));
    }

    private double score(String measure, Table table) {
        return (Double) Trial.rows(trial().param("measure", measure)
                        .mine(table)
                        .part("ranking")
                        .table())
                .get(0)
                .get("score");
    }
}
