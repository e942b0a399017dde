package org.polymine.plugin.characterize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.description.Invented.column;
import static org.polymine.kernels.description.Invented.rows;

import java.time.LocalDate;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.polymine.api.FieldType;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.description.Invented;
import org.polymine.testkit.ConformanceKit;

class CharacterizeTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 800;
    }

    /** Buyers are commoner in one region of four, and at weekends. */
    private static Table shops() {
        Invented data = new Invented(3000, 1).noise(1);
        int[] stores = data.random().ints(3000, 0, 48).toArray();
        data.category("region", row -> "r" + stores[row] / 12)
                .category("store", row -> "s" + stores[row])
                .category("home city", row -> "c" + stores[row] / 4)
                .whole("day", FieldType.DATE, row -> 19_000 + data.random().nextInt(700))
                .as(Role.TIME);
        IntPredicate weekend = row -> LocalDate.ofEpochDay((long) data.value("day", row))
                        .getDayOfWeek()
                        .getValue()
                > 5;
        return data.category(
                        "buys",
                        row -> data.random().nextDouble()
                                        < 0.1 + (stores[row] < 12 ? 0.4 : 0) + (weekend.test(row) ? 0.25 : 0)
                                ? "yes"
                                : "no")
                .as(Role.TARGET)
                .table();
    }

    @Test
    void findsAHierarchyAndTellsTheEffectAtItsOwnLevel() {
        Result result = trial().param("of-class", "Yes").run(shops());

        assertThat(column(result, "hierarchies", "hierarchy")).contains("store < home city < region");
        assertThat(column(result, "description", "kind")).containsExactly("trait", "trait", "rule");
        assertThat(column(result, "description", "condition").get(0)).isEqualTo("region is r0");
        assertThat((String) column(result, "description", "condition").get(1))
                .matches("the weekday of day is S[a-z]+ or S[a-z]+");
        assertThat(column(result, "relation", "t_weight").stream()
                        .mapToDouble(Double.class::cast)
                        .sum())
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void takesAChainHoweverItIsTyped() {
        Table shops = shops();
        for (String typed : List.of(
                "store < home city < region",
                "Region > Home_City > STORE;",
                "“store”, “home city”, “region”\r\n",
                "store->home\u00a0city->region")) {
            assertThat(rows(trial().param("hierarchies", typed).run(shops), "hierarchies")
                            .get(0))
                    .containsEntry("hierarchy", "store < home city < region")
                    .containsEntry("source", "given");
        }
        assertThatThrownBy(() -> trial().param("hierarchies", "store < town").run(shops))
                .hasMessageContaining("'town'");
    }

    @Test
    void givesTheWeightsAsWorkedByHand() {
        Table table = new Invented(200, 1)
                .category("major", row -> row < 40 || (row >= 50 && row < 70) ? "science" : "arts")
                .category("status", row -> row < 50 ? "graduate" : "other")
                .as(Role.TARGET)
                .table();
        assertThat(rows(trial().run(table), "description").get(0))
                .containsEntry("t_weight", 40.0 / 50)
                .containsEntry("d_weight", 40.0 / 60)
                .containsEntry(
                        "sentence",
                        "Where status is graduate, major is science in 80% of the rows, against 13% of the others.");
    }

    @Test
    void summarisesAllRowsWhereThereIsNoTarget() {
        Table table = new Invented(100, 1)
                .category("major", row -> row < 80 ? "science" : "arts")
                .whole("age", FieldType.WHOLE, row -> row / 25)
                .table();
        assertThat(column(trial().run(table), "profile", "sentence"))
                .containsExactly("In 80% of the rows, major is science.", "In 50% of the rows, age is 1 to 2.");
    }

    @Test
    void reportsNothingOnNoise() {
        Table noise = new Invented(1000, 2).noise(3).table();
        for (String target : List.of("heavy0", "flag0", "even0")) {
            assertThat(rows(trial().role(target, Role.TARGET).run(noise), "description"))
                    .as(target)
                    .isEmpty();
        }
    }
}
