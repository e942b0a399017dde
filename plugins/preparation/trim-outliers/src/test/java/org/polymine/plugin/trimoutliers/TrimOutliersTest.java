package org.polymine.plugin.trimoutliers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class TrimOutliersTest extends ConformanceKit {
    /** The quartiles are 3 and 7, the mean is 15, and the squared deviation is 1,020.5. */
    private static final Table SPIKED = table(1, 2, 3, 4, 5, 6, 7, 7, 100, Double.NaN);

    @ParameterizedTest
    @CsvSource({
        "quartiles,ranges,1.5,-3,13",
        "deviations,deviations,2,-48.890531379853,78.890531379853",
        "quantiles,tail,0.1,1.8,25.6"
    })
    void clipsNewRowsToTheTrainingFences(String method, String parameter, String value, double low, double high) {
        Trial trial = trial().param("method", method).param(parameter, value);
        List<Object> clipped = values(trial.apply(trial.mine(SPIKED), table(-1000, 5, 1000, Double.NaN)));
        assertThat((Double) clipped.get(0)).isCloseTo(low, within(1e-9));
        assertThat((Double) clipped.get(2)).isCloseTo(high, within(1e-9));
        assertThat(clipped.get(1)).isEqualTo(5.0);
        assertThat(clipped.get(3)).isNull();
    }

    @Test
    void dropsTrainingRowsButNoNewOnes() {
        Trial trial = trial().param("action", "drop");
        Outcome fitted = trial.mine(SPIKED);
        assertThat(values(fitted)).containsExactly(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 7.0, null);
        assertThat(values(trial.apply(fitted, table(1000)))).containsExactly(1000.0);
    }

    @Test
    void keepsAValueThatLiesOnAFence() {
        assertThat(values(trial().param("action", "drop").mine(table(0.1, 0.1, 0.2, 0.3, 0.6))))
                .hasSize(5);
    }

    @Test
    void doesNotEraseAColumnThatIsMostlyZero() {
        Table gains = table(0, 0, 0, 0, 0, 0, 0, 0, 500, 9000);
        Trial trial = trial();
        Outcome fitted = trial.mine(gains);
        assertThat(values(trial.apply(fitted, gains))).contains(500.0, 9000.0);
        assertThat(fitted.warnings()).anyMatch(text -> text.contains("'x' has mostly one value"));
    }

    private static Table table(double... values) {
        return new Table(Schema.of(Field.of("x", FieldType.NUMERIC)), List.of(new Column.Numeric(values)));
    }

    private static List<Object> values(Outcome outcome) {
        return Trial.rows(outcome.part("rows").table()).stream()
                .map(row -> row.get("x"))
                .toList();
    }
}
