package org.polymine.plugin.normalize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.result.Outcome;
import org.polymine.plugin.impute.Impute;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class NormalizeTest extends ConformanceKit {
    private static final Field X = Field.of("x", FieldType.NUMERIC);

    @ParameterizedTest
    @CsvSource({"standard,n,5,2", "standard,n-1,5,2.138089935299395", "range,n-1,2,7", "robust,n-1,4.5,1.5"})
    void findsTheCentreAndSpreadOfRowsAndOfTheirCounts(String method, String divisor, double centre, double scale) {
        Table counted = table(2, 4, 5, 7, 9, Double.NaN).withWeights(new double[] {1, 3, 2, 1, 1, 5});
        for (Table table : List.of(table(2, 4, 4, 4, 5, 5, 7, 9), counted)) {
            Transform.Rescale rescale = rescale(trial().param("method", method).param("divisor", divisor), table);
            assertThat(rescale.centre()).isCloseTo(centre, within(1e-12));
            assertThat(rescale.scale()).isCloseTo(scale, within(1e-12));
        }
    }

    @Test
    void scalesByTheDeviationWhereTheQuartilesAreEqual() {
        Transform.Rescale rescale = rescale(trial().param("method", "robust"), table(0, 0, 0, 0, 0, 0, 0, 0, 900));
        assertThat(rescale.centre()).isZero();
        assertThat(rescale.scale()).isCloseTo(300, within(1e-9));
    }

    @Test
    void onlyCentresAConstantColumnAndLeavesAnEmptyOneOut() {
        Trial trial = trial().prepare(new Impute()).param("divisor", "n");
        Table train = Trial.read(SharedFiles.path("cases/empty-and-constant-columns/train.csv"));
        Outcome fitted = trial.mine(train);
        assertThat(fitted.warnings())
                .anyMatch(text -> text.contains("'spare' is wholly missing"))
                .anyMatch(text -> text.contains("'dose' is constant"));
        Table fresh = Trial.read(SharedFiles.path("cases/empty-and-constant-columns/new.csv"));
        assertThat(column(trial.apply(fitted, train), "dose")).containsOnly(0);
        assertThat(column(trial.apply(fitted, train), "load"))
                .containsExactly(new double[] {-1, -1, -1, -1, -1, 1, 1, 1, 1, 1}, within(1e-12));
        assertThat(column(trial.apply(fitted, fresh), "dose")).containsExactly(new double[] {0, 0.1}, within(1e-12));
        assertThat(column(trial.apply(fitted, fresh), "load")).containsExactly(new double[] {2, 0}, within(1e-12));
        assertThat(trial.apply(fitted, fresh).part("rows").table().schema().fields())
                .extracting(Field::name, Field::role)
                .containsExactly(tuple("spare", Role.IGNORE), tuple("dose", Role.INPUT), tuple("load", Role.INPUT));
    }

    @Test
    void worksOnTheNamedColumnsAlone() {
        Table table = new Table(
                Schema.of(X, X.withName("Net, paid"), X.withName("z")),
                Collections.nCopies(3, new Column.Numeric(1, 2)));
        assertThat(trial().param("columns", " Z ,\"net, paid\",")
                        .run(table)
                        .find(Transform.class)
                        .orElseThrow()
                        .changes())
                .extracting(change -> change.field().name())
                .containsExactly("Net, paid", "z");
        assertThatThrownBy(() -> trial().param("columns", "x,y").run(table))
                .hasMessageContaining("names 'y', but no input column of numbers");
    }

    private static Table table(double... values) {
        return new Table(Schema.of(X), List.of(new Column.Numeric(values)));
    }

    private static Transform.Rescale rescale(Trial trial, Table table) {
        return (Transform.Rescale)
                trial.run(table).find(Transform.class).orElseThrow().changes().get(0);
    }

    private static double[] column(Outcome applied, String name) {
        return Trial.rows(applied.part("rows").table()).stream()
                .mapToDouble(row -> (Double) row.get(name))
                .toArray();
    }
}
