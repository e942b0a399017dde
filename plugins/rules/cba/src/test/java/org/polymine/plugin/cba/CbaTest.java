package org.polymine.plugin.cba;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Ints;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.RuleSet;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.NamedColumn;
import org.polymine.kernels.bins.Weights;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class CbaTest extends ConformanceKit {
    private static final List<String> LETTERS = List.of("a", "b", "c");

    /** Each row has its inputs' codes, then its class. */
    private static Table table(int[][] rows) {
        List<NamedColumn> columns = new ArrayList<>();
        for (int index = 0; index < rows[0].length; index++) {
            int column = index;
            columns.add(new NamedColumn(
                    Field.nominal("x" + column, LETTERS)
                            .withRole(column == rows[0].length - 1 ? Role.TARGET : Role.INPUT),
                    new Column.Nominal(
                            Stream.of(rows).mapToInt(row -> row[column]).toArray())));
        }
        return NamedColumn.toTable(columns);
    }

    private record Candidate(List<Among> tests, int label, int support, double confidence) {
        boolean covers(int[] row) {
            return tests.stream()
                    .allMatch(test -> row[test.input()] == test.labels().get(0));
        }

        String key() {
            return tests.size()
                    + tests.stream()
                            .map(test -> test.input() + "=" + test.labels())
                            .toList()
                            .toString()
                    + label;
        }
    }

    private static int count(List<int[]> rows, int label) {
        return (int) rows.stream().filter(row -> row[row.length - 1] == label).count();
    }

    /** Lists every rule, and then follows M1 line by line. A weight is so many copies of a row. */
    private static List<Candidate> bruteForce(List<int[]> rows, int tenths, int quarters, int maxLength) {
        int inputs = rows.get(0).length - 1;
        List<Candidate> all = new ArrayList<>();
        for (int choice = 1; choice < (1 << (2 * inputs)); choice++) {
            List<Among> tests = new ArrayList<>();
            for (int input = 0; input < inputs; input++) {
                int level = ((choice >> (2 * input)) & 3) - 1;
                if (level >= 0) {
                    tests.add(new Among(input, Ints.of(level)));
                }
            }
            List<int[]> covered =
                    rows.stream().filter(new Candidate(tests, 0, 0, 0)::covers).toList();
            for (int label = 0; label < LETTERS.size() && tests.size() <= maxLength; label++) {
                int support = count(covered, label);
                if (support >= 2
                        && 10 * support >= tenths * count(rows, label)
                        && 4 * support >= quarters * covered.size()) {
                    all.add(new Candidate(tests, label, support, (double) support / covered.size()));
                }
            }
        }
        all.sort(Comparator.comparingDouble((Candidate rule) -> -rule.confidence())
                .thenComparing(rule -> -rule.support())
                .thenComparing(Candidate::key));
        List<int[]> left = new ArrayList<>(rows);
        List<Candidate> taken = new ArrayList<>();
        List<Integer> totals = new ArrayList<>();
        int errors = 0;
        for (Candidate rule : all) {
            List<int[]> covered = left.stream().filter(rule::covers).toList();
            if (count(covered, rule.label()) > 0) {
                taken.add(rule);
                left.removeIf(rule::covers);
                errors += covered.size() - count(covered, rule.label());
                totals.add(errors
                        + left.size()
                        - IntStream.range(0, 3)
                                .map(label -> count(left, label))
                                .max()
                                .orElseThrow());
            }
        }
        return taken.isEmpty() ? taken : taken.subList(0, totals.indexOf(Collections.min(totals)) + 1);
    }

    @Test
    void agreesWithBruteForce() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 100); seed++) {
            Random random = new Random(seed);
            int[][] rows = new int[20 + random.nextInt(40)][];
            double[] weights = new double[rows.length];
            List<int[]> copies = new ArrayList<>();
            for (int index = 0; index < rows.length; index++) {
                int[] row = random.ints(5, 0, 3)
                        .map(code -> random.nextInt(12) == 0 ? -1 : code)
                        .toArray();
                row[4] = random.nextBoolean() ? Math.floorMod(row[0] * row[1], 3) : random.nextInt(2 + seed % 2);
                rows[index] = row;
                weights[index] = 1 + random.nextInt(1 + seed % 3);
                copies.addAll(Collections.nCopies((int) weights[index], row));
            }
            int tenths = 1 + random.nextInt(3);
            int quarters = random.nextInt(5);
            int maxLength = 1 + random.nextInt(4);
            try (Trial trial = new Trial(new Cba())) {
                RuleSet model = trial.param("min-support", tenths / 10.0)
                        .param("min-confidence", quarters / 4.0)
                        .param("max-length", maxLength)
                        .run(table(rows).withWeights(weights))
                        .find(RuleSet.class)
                        .orElseThrow();
                assertThat(model.rules().stream()
                                .map(rule -> List.of(
                                        rule.conditions(),
                                        Weights.heaviest(rule.votes().toArray())))
                                .toList())
                        .as("seed " + seed)
                        .isEqualTo(bruteForce(copies, tenths, quarters, maxLength).stream()
                                .map(rule -> List.of(rule.tests(), rule.label()))
                                .toList());
            }
        }
    }

    @Test
    void findsAnIntervalOfNumbers() {
        Table data = new Table(
                Schema.of(
                        Field.of("age", FieldType.WHOLE),
                        Field.nominal("y", LETTERS).withRole(Role.TARGET)),
                List.of(
                        new Column.Whole(LongStream.range(0, 100).toArray()),
                        new Column.Nominal(IntStream.range(0, 100)
                                .map(age -> age >= 25 && age < 75 ? 1 : 0)
                                .toArray())));
        RuleSet model = trial().run(data).find(RuleSet.class).orElseThrow();
        assertThat(model.rules())
                .extracting(RuleSet.Rule::conditions)
                .containsExactly(List.<Condition>of(
                        new RuleSet.Compare(0, RuleSet.Operator.MORE, 24),
                        new RuleSet.Compare(0, RuleSet.Operator.AT_MOST, 74)));
        assertThat(model.otherwise().correct()).isEqualTo(50);
    }

    @Test
    void saysWhenALimitBites() {
        Random random = new Random(1);
        Table wide = table(Stream.generate(() -> random.ints(61, 0, 2).toArray())
                .limit(200)
                .toArray(int[][]::new));
        Result result = trial().param("budget", 1).param("max-rules", 3).run(wide);
        assertThat(result.warnings())
                .satisfiesExactly(
                        budget -> assertThat(budget).contains("at most 2 of the columns", "budget=8"),
                        rules -> assertThat(rules).contains("first 3 rules"));
        assertThat(result.find(RuleSet.class).orElseThrow().rules())
                .hasSize(3)
                .allMatch(rule -> rule.conditions().size() <= 2);
        assertThat(trial().param("budget", 8).run(wide).warnings())
                .singleElement()
                .asString()
                .contains("at most 3");
    }

    /** J48 has 94.7% here. */
    @Test
    void isAsGoodAsTheReferenceOnIris() {
        Outcome outcome = trial().evaluate(
                        Trial.read(SharedFiles.path("data/uci/iris.arff")), new Validation.CrossValidation(10, 1));
        assertThat(outcome.summary().get("accuracy").doubleValue()).isGreaterThan(0.92);
    }
}
