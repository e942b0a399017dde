package org.polymine.plugin.expertrules;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Validation;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class ExpertRulesTest extends ConformanceKit {
    private static final List<String> YES_NO = List.of("no", "yes");

    /** One animal of each class, then a second reptile. */
    private static final Table ANIMALS = new Table(
            Schema.of(
                    Field.nominal("blood_type", List.of("cold", "warm")),
                    Field.nominal("give_birth", YES_NO),
                    Field.nominal("can_fly", YES_NO),
                    Field.nominal("live_in_water", List.of("no", "sometimes", "yes")),
                    Field.nominal("class", List.of("Amphibians", "Birds", "Fishes", "Mammals", "Reptiles"))
                            .withRole(Role.TARGET)),
            List.of(
                    new Column.Nominal(0, 1, 0, 1, 0, 0),
                    new Column.Nominal(0, 0, 0, 1, 0, 0),
                    new Column.Nominal(0, 1, 0, 0, 0, 0),
                    new Column.Nominal(1, 0, 2, 0, 0, 0),
                    new Column.Nominal(0, 1, 2, 3, 4, 4)));

    @Override
    protected Map<String, String> params() {
        return Map.of(
                "rules", "if length < 1.5 then low\nif length > 4.5 and colour <> blue then high\notherwise middle");
    }

    @Test
    void listsTheRulesThatFireForTheTextbookAnimals() throws IOException {
        Trial trial = trial().param("rules", Files.readString(SharedFiles.path("examples/vertebrates_rules.csv")))
                .param("conflicts", "vote");
        Table animals = Trial.read(SharedFiles.path("examples/vertebrates_score.csv"));
        List<Map<String, Object>> rows = Trial.rows(
                trial.apply(trial.mine(ANIMALS), animals, 3).part("rows").table());
        assertThat(rows)
                .hasSize(5)
                .allSatisfy(row -> assertThat(Stream.of("reason_1", "reason_2", "reason_3")
                                .map(row::get)
                                .filter(Objects::nonNull)
                                .map(reason -> reason.toString().replaceFirst(":.*", ""))
                                .sorted()
                                .collect(joining(" ")))
                        .isEqualTo(requireNonNullElse(row.get("expected_rules"), "otherwise")));
        // The turtle's two rules tie, and R5 is the more accurate.
        assertThat(rows)
                .extracting(row -> row.get("prediction"))
                .containsExactly("Birds", "Mammals", "Mammals", "Amphibians", "Reptiles");
        trial.param("conflicts", "first");
        assertThat(predictions(trial, ANIMALS, animals))
                .containsExactly("Birds", "Mammals", "Mammals", "Reptiles", "Reptiles");
    }

    @Test
    void measuresTheTextbookRule() {
        Table taxes = Trial.read(SharedFiles.path("examples/tax_cheat.csv"));
        Map<String, Object> rule = Trial.rows(trial().role("cheat", Role.TARGET)
                        .param("rules", "(Marital = Single) => No")
                        .mine(taxes)
                        .part("rules")
                        .table())
                .get(0);
        assertThat(rule)
                .containsEntry("coverage", 0.4)
                .containsEntry("accuracy", 0.5)
                .containsEntry("prediction", "No");
    }

    @Test
    void theRowsNeverOverturnTheRules() {
        List<String> classes = ANIMALS.schema().field("class").labels();
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            int[] tested = random.ints(5, 0, 4).toArray();
            int[] named = random.ints(5, 0, 5).toArray();
            List<Object> wanted = Arrays.stream(tested)
                    .mapToObj(column -> ANIMALS.value(random.nextInt(6), column))
                    .toList();
            Trial trial = trial().param(
                            "rules",
                            IntStream.range(0, 5)
                                    .mapToObj(rule -> ANIMALS.schema()
                                                    .fields()
                                                    .get(tested[rule])
                                                    .name() + " = " + wanted.get(rule) + " => "
                                            + classes.get(named[rule]))
                                    .collect(joining("\n", "", "\notherwise Fishes")));
            Table train = ANIMALS.select(random.ints(4, 0, 6).toArray())
                    .withWeights(random.doubles(4, 1, 1000).toArray());
            List<Object> first = predictions(trial, train, ANIMALS);
            List<Object> voted = predictions(trial.param("conflicts", "vote"), train, ANIMALS);
            for (int row = 0; row < ANIMALS.rows(); row++) {
                int animal = row;
                List<String> fired = IntStream.range(0, 5)
                        .filter(rule -> wanted.get(rule).equals(ANIMALS.value(animal, tested[rule])))
                        .mapToObj(rule -> classes.get(named[rule]))
                        .toList();
                List<String> votes = fired.isEmpty() ? List.of("Fishes") : fired;
                assertThat(first.get(row)).isEqualTo(votes.get(0));
                assertThat(Collections.frequency(votes, voted.get(row)))
                        .isEqualTo(classes.stream()
                                .mapToInt(label -> Collections.frequency(votes, label))
                                .max()
                                .orElseThrow());
            }
        }
    }

    @Test
    void aLabelThatAFoldLacksBreaksNothing() {
        Trial trial = trial().param(
                        "rules",
                        "if live_in_water = sometimes then Amphibians\nif can_fly = yes then Birds\notherwise Reptiles");
        assertThat(trial.evaluate(ANIMALS, new Validation.CrossValidation(6, 1))
                        .summary()
                        .get("accuracy")
                        .doubleValue())
                .isCloseTo(4.0 / 6, within(1e-12));

        Table named = new Table(
                Schema.of(
                        Field.of("name", FieldType.TEXT),
                        Field.nominal("y", YES_NO).withRole(Role.TARGET)),
                List.of(
                        new Column.Text(IntStream.range(0, 20)
                                .mapToObj(row -> "n" + row)
                                .toArray(String[]::new)),
                        new Column.Nominal(IntStream.range(0, 20)
                                .map(row -> row < 2 ? 1 : 0)
                                .toArray())));
        assertThat(trial.param("rules", "name in (n0, n1) => yes")
                        .evaluate(named, new Validation.CrossValidation(4, 1))
                        .summary()
                        .get("accuracy")
                        .doubleValue())
                .isEqualTo(1);
    }

    @Test
    void aNewLabelFiresInNewRowsThatHaveOnlyTheTestedColumns() {
        Trial trial = trial().param("new-labels", true)
                .param("rules", "can_fly = glides => Reptiles\ncan_fly <> no => Birds\nelse Fishes");
        Table fresh = new Table(
                Schema.of(Field.nominal("can_fly", List.of("glides", "yes", "no"))),
                List.of(new Column.Nominal(0, 1, 2)));
        assertThat(predictions(trial, ANIMALS, fresh)).containsExactly("Reptiles", "Birds", "Fishes");
    }

    @Test
    void showsAnExampleWhereThereIsNoRule() {
        for (String rules : List.of("", "# later", "otherwise Birds")) {
            assertThatThrownBy(() -> trial().param("rules", rules).mine(ANIMALS))
                    .hasMessageContaining("such as: R1: if gives_birth");
        }
    }

    private static List<Object> predictions(Trial trial, Table train, Table fresh) {
        return Trial.rows(trial.apply(trial.mine(train), fresh).part("rows").table()).stream()
                .map(row -> row.get("prediction"))
                .toList();
    }
}
