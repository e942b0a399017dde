package org.polymine.engine.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;

class InputsTest {
    private final List<String> warnings = new ArrayList<>();

    private Table shape(Table table, MiningFunction function, Capability... capabilities) {
        Descriptor method = new Descriptor("method", "", "", function, Set.of(capabilities), "");
        return Inputs.shape(
                Examples.of(table, method, Aim.of(function, Map.of()), warnings::add)
                        .table(),
                method,
                List.of(),
                warnings::add);
    }

    @Test
    void readsANumericTargetAsClassesInNumericOrder() {
        Table shaped = shape(
                table("size,row:id,bin:target", "1,1,10", "2,2,2", "3,3,", "4,4,1"),
                MiningFunction.CLASSIFICATION,
                Capability.NUMERIC_INPUTS);
        assertThat(shaped.schema().fields()).extracting(Field::name).containsExactly("size", "bin");
        assertThat(shaped.schema().field("bin").labels()).containsExactly("1", "2", "10");
        assertThat(column(shaped, "size")).containsExactly(1.0, 2.0, 4.0);
        assertThat(warnings)
                .anyMatch(warning -> warning.contains("classification"))
                .contains("Left out 1 row with no 'bin'.");
    }

    @Test
    void keepsFromAMethodWhatItCannotTake() {
        assertThat(shape(table("x,colour", "1,red"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS)
                        .columns())
                .hasSize(1);
        assertThat(warnings).containsExactly("method takes only numbers, so it left out 'colour'.");
        assertThatThrownBy(() -> shape(table("x,y", "1,2", ",3"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS))
                .hasMessageContainingAll("'x'", "impute");
        assertThatThrownBy(() -> shape(table("x", "Infinity"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS))
                .hasMessageContainingAll("'x'", "infinite");
        assertThatThrownBy(
                        () -> shape(table("x,w:weight", "1,2"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS))
                .hasMessageContaining("row weights");
        assertThatThrownBy(() -> shape(table("colour", "red"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS))
                .hasMessageContaining("at least one input");
        assertThatThrownBy(() -> shape(table("x"), MiningFunction.CLUSTERING, Capability.NUMERIC_INPUTS))
                .hasMessageContaining("no rows");
    }

    @Test
    void leavesOutZeroWeightsAndRefusesNegativeOnes() {
        assertThat(shape(table("x,w:weight", "1,0", "2,3"), MiningFunction.CLUSTERING, Capability.values())
                        .weights())
                .containsExactly(3);
        assertThatThrownBy(
                        () -> shape(table("x,w:weight", "1,1", "2,-3"), MiningFunction.CLUSTERING, Capability.values()))
                .hasMessageContaining("-3 in row 2");
    }

    @Test
    void aNewTargetDisplacesTheOld() {
        Schema schema = table("a,b,c:target", "1,2,3").schema();
        assertThat(Roles.assign(schema, Map.of("A", Role.TARGET)).fields())
                .extracting(Field::role)
                .containsExactly(Role.TARGET, Role.INPUT, Role.INPUT);
        assertThatThrownBy(() -> Roles.assign(schema, Map.of("a", Role.TARGET, "b", Role.TARGET)))
                .hasMessageContaining("Only one column");
        assertThatThrownBy(() -> Roles.assign(schema, Map.of("d", Role.ID)))
                .hasMessageContaining("no column 'd'. The columns are a, b, c");
    }
}
