package org.polymine.plugin.onehot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class OneHotTest extends ConformanceKit {
    private static final Table COLOURS = new Table(
            Schema.of(Field.nominal("c", List.of("red", "blue", "Blue", "unused")), Field.of("C_RED", FieldType.WHOLE)),
            List.of(new Column.Nominal(0, 0, 0, 1, 1, 2, -1), new Column.Whole(1, 2, 3, 4, 5, 6, 7)));

    /** Weights matter only where some label goes without an indicator. */
    @Override
    protected Map<String, String> params() {
        return Map.of("max-labels", "2");
    }

    @Test
    void marksEachRowsLabelUnderNamesThatAreFree() {
        Trial trial = trial().param("max-labels", 100);
        List<Map<String, Object>> rows = Trial.rows(
                trial.apply(trial.mine(COLOURS), COLOURS).part("rows").table());
        assertThat(rows.get(0).keySet()).containsExactly("c", "C_RED", "c_Blue", "c_blue_2", "c_red_2");
        assertThat(rows).extracting(row -> row.get("c_red_2")).containsExactly(1.0, 1.0, 1.0, 0.0, 0.0, 0.0, null);
        assertThat(rows).extracting(row -> row.get("c_blue_2")).containsExactly(0.0, 0.0, 0.0, 1.0, 1.0, 0.0, null);
        assertThat(rows).extracting(row -> row.get("C_RED")).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
    }

    @Test
    void ranksLabelsByWeightToDropOrLimitThem() {
        assertThat(labels(trial().param("drop-commonest", true).mine(COLOURS))).containsExactly("Blue", "blue");
        Table weighted = COLOURS.withWeights(new double[] {1, 1, 1, 1, 1, 9, 1});
        Outcome limited = trial().mine(weighted);
        assertThat(labels(limited)).containsExactly("Blue", "red");
        assertThat(limited.warnings()).anyMatch(text -> text.contains("'c' has more labels than max-labels"));
    }

    private static List<Object> labels(Outcome outcome) {
        return Trial.rows(outcome.part("indicators").table()).stream()
                .map(row -> row.get("label"))
                .toList();
    }
}
