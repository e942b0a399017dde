package org.polymine.plugin.roughset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.RuleSet;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class RoughSetTest extends ConformanceKit {
    private static final List<String> YES_NO = List.of("no", "yes");
    private static final int COLUMNS = 6;

    /** Pawlak's six patients, of whom the second and fifth look alike but differ in having flu. */
    private static final Table FLU = new Table(
            Schema.of(
                    Field.nominal("headache", YES_NO),
                    Field.nominal("muscle_pain", YES_NO),
                    Field.nominal("temperature", List.of("normal", "high", "very high")),
                    Field.nominal("flu", YES_NO).withRole(Role.TARGET)),
            List.of(
                    new Column.Nominal(0, 1, 1, 0, 1, 0),
                    new Column.Nominal(1, 0, 1, 1, 0, 1),
                    new Column.Nominal(1, 1, 2, 0, 1, 2),
                    new Column.Nominal(1, 1, 1, 0, 0, 1)));

    @Test
    void describesThePatientsAsPawlakDoes() {
        Outcome outcome = trial().mine(FLU);
        assertThat(cells(outcome, "reducts", "columns"))
                .containsExactly("headache, temperature", "muscle_pain, temperature");
        assertThat(cells(outcome, "core", "column")).containsExactly("temperature");
        assertThat(cells(outcome, "approximations", "lower")).containsExactly(1.0, 3.0);
        assertThat(cells(outcome, "approximations", "upper")).containsExactly(3.0, 5.0);
        assertThat(cells(outcome, "regions", "in_lower")).containsExactly("yes", null, "yes", "no", null, "yes");
        assertThat(cells(outcome, "regions", "in_upper"))
                .containsExactly("yes", "no, yes", "yes", "no", "no, yes", "yes");
        assertThat(outcome.summary().get("dependency").doubleValue()).isEqualTo(4.0 / 6);
        assertThat(Trial.rows(outcome.part("rules").table()))
                .extracting(row -> row.get("rule").toString().replaceAll("R[0-9]+ ", "") + " " + row.get("conditions"))
                .contains(
                        "(certain) temperature = very high",
                        "(certain) temperature = normal",
                        "(possibly no or yes) muscle_pain = no");
    }

    @Test
    void findsTheReductsAndCoreThatTryingEverySubsetFinds() {
        Trial trial = trial();
        for (int seed = 0; seed < 40; seed++) {
            Table table = randomTable(seed);
            Set<Integer> region = positiveRegion(table, (1 << COLUMNS) - 1);
            List<Integer> enough = IntStream.range(0, 1 << COLUMNS)
                    .filter(set -> positiveRegion(table, set).equals(region))
                    .boxed()
                    .toList();
            List<Integer> minimal = enough.stream()
                    .filter(set -> enough.stream().noneMatch(other -> !other.equals(set) && (other & set) == other))
                    .toList();
            Outcome outcome = trial.mine(table);
            assertThat(cells(outcome, "reducts", "columns"))
                    .containsExactlyInAnyOrderElementsOf(minimal.stream()
                            .map(set -> String.join(", ", names(set)))
                            .toList());
            assertThat(cells(outcome, "core", "column"))
                    .isEqualTo(names(minimal.stream()
                            .reduce((left, right) -> left & right)
                            .orElseThrow()));
            assertThat(outcome.summary().get("dependency").doubleValue())
                    .isEqualTo((double) region.size() / table.rows());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"all", "reduct"})
    void certainRulesCoverThePositiveRegionWithNoErrorAndNoSpareCondition(String source) {
        Trial trial = trial().param("rules-from", source);
        for (int seed = 0; seed < 20; seed++) {
            Table table = randomTable(seed);
            TrainingRows data = new TrainingRows(table);
            RuleSet model = trial.run(table).find(RuleSet.class).orElseThrow();
            Set<Integer> covered = new HashSet<>();
            for (RuleSet.Rule rule : model.rules().stream()
                    .filter(rule -> rule.name().contains("certain"))
                    .toList()) {
                assertThat(rule.correct()).isEqualTo(rule.covered());
                Arrays.stream(data.matching(data.all(), rule.conditions())).forEach(covered::add);
                for (Condition spare : rule.conditions()) {
                    int[] wider = data.matching(
                            data.all(),
                            rule.conditions().stream()
                                    .filter(other -> !other.equals(spare))
                                    .toList());
                    assertThat(Arrays.stream(wider).map(data::classOf).distinct())
                            .hasSizeGreaterThan(1);
                }
            }
            assertThat(covered).isEqualTo(positiveRegion(table, (1 << COLUMNS) - 1));
            assertThat(model.otherwise().covered()).isZero();
        }
    }

    @Test
    void saysWhenItListsOnlySome() {
        Outcome outcome = trial().param("max-reducts", 1).param("max-rules", 1).mine(FLU);
        assertThat(outcome.summary()).doesNotContainKey("reducts");
        assertThat(outcome.warnings())
                .anyMatch(text -> text.contains("there may be more"))
                .anyMatch(text -> text.contains("Raise max-rules"));
    }

    /** With gaps, and with some rows repeated under another class. */
    private static Table randomTable(int seed) {
        Random random = new Random(seed);
        int[] rows = random.ints(18, 0, 40).toArray();
        List<Field> fields = new ArrayList<>(names((1 << COLUMNS) - 1).stream()
                .map(name -> Field.nominal(name, YES_NO))
                .toList());
        fields.add(Field.nominal("y", List.of("a", "b", "c")).withRole(Role.TARGET));
        List<Column> columns = new ArrayList<>();
        for (int column = 0; column < COLUMNS; column++) {
            columns.add(new Column.Nominal(random.ints(40, -1, 8)
                            .map(code -> code < 0 ? code : code % 2)
                            .toArray())
                    .select(rows));
        }
        columns.add(new Column.Nominal(random.ints(rows.length, 0, 3).toArray()));
        return new Table(new Schema(fields), columns);
    }

    private static Set<Integer> positiveRegion(Table table, int set) {
        IntFunction<List<Object>> look = row -> Reducts.members(set)
                .mapToObj(column -> table.value(row, column))
                .toList();
        return IntStream.range(0, table.rows()).boxed().collect(Collectors.groupingBy(look::apply)).values().stream()
                .filter(alike -> alike.stream()
                                .map(row -> table.value(row, COLUMNS))
                                .distinct()
                                .count()
                        == 1)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    private static List<String> names(int set) {
        return Reducts.members(set).mapToObj(column -> "c" + column).toList();
    }

    private static List<Object> cells(Outcome outcome, String part, String column) {
        return Trial.rows(outcome.part(part).table()).stream()
                .map(row -> row.get(column))
                .toList();
    }
}
