package org.polymine.plugin.naivebayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Fitted;
import org.polymine.api.Network;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class NaiveBayesTest extends ConformanceKit {
    private static final Pattern TOKEN = Pattern.compile("[a-z0-9]+");
    private static final List<String> KINDS = List.of("ham", "spam");

    @Test
    void givesTheSameAnswerInAnyUnit() {
        for (String unit : List.of("plain", "tiny")) {
            Outcome mined = trial().role("kind", Role.TARGET)
                    .mine(Answers.shared("cases/bayes-small-units/train-" + unit + ".csv"));
            Table rows = Answers.shared("cases/bayes-small-units/new-" + unit + ".csv");
            assertThat(Answers.numbers(Answers.scores(trial(), mined, rows), "p_a"))
                    .containsExactly(new double[] {1 / (1 + Math.exp(-3))}, within(1e-9));
        }
    }

    @Test
    void dropsUnseenCategories() {
        Outcome mined = trial().role("grade", Role.TARGET).mine(Answers.shared("cases/unseen-category/train.csv"));
        Outcome scored = trial().apply(mined, Answers.shared("cases/unseen-category/new.csv"));
        assertThat(Answers.numbers(Answers.part(scored, "rows"), "p_keep"))
                .containsExactly(new double[] {4.0 / 9, 216.0 / 241, 3.0 / 5}, within(1e-12));
        assertThat(String.join(" ", scored.warnings())).contains("'oval' (2 rows)", "'satin' (1 row)");
    }

    @Test
    void floorsTheDeviationOfAClassWithOneValueWhateverTheUnitAndOrigin() {
        // Class 0 has the deviation of rounding to steps of 1, and class 1 has its own, which is the root of 2/3.
        double odds =
                2.0 / 3 * Math.sqrt(12) * Math.exp(-0.5 * 12 * 0.25) / (Math.sqrt(1.5) * Math.exp(-0.5 * 1.5 * 2.25));
        for (double[] change : new double[][] {{1, 0}, {1e-150, 0}, {1e150, 0}, {1, 1e9}}) {
            double[] values = {0, 0, 1, 2, 3, 0.5};
            Table all = Answers.table(
                    Answers.numeric(6, row -> values[row] * change[0] + change[1]),
                    new Column.Nominal(0, 0, 1, 1, 1, 1));
            Outcome mined = trial().mine(all.select(new int[] {0, 1, 2, 3, 4}));
            assertThat(Answers.numbers(Answers.scores(trial(), mined, all), "p_c0")[5])
                    .isCloseTo(odds / (1 + odds), within(1e-6));
        }
    }

    @Test
    void countsWeightsAsRowsAndGivesAnEmptyClassNothing() {
        Answers.assertWeightsRepeatRows(trial(), Answers.shared("data/uci/labor.arff"), "p_good");
        Answers.assertEmptyClassIsImpossible(trial());
    }

    @Test
    void refusesANegativeCount() {
        Table data = Answers.table(new Column.Numeric(1, -2), new Column.Nominal(0, 1));
        assertThatThrownBy(() -> trial().param("numbers", "multinomial").mine(data))
                .hasMessageContaining("'x1' holds -2");
    }

    @Test
    void sortsMessagesAsTheReferenceDoes() throws IOException {
        List<String> lines = Files.readAllLines(SharedFiles.path("data/text/sms-spam.tsv"));
        List<String> later = lines.subList(4000, lines.size());
        Map<String, double[]> trainCounts = counts(lines.subList(0, 4000));
        Map<String, double[]> testCounts = counts(later);
        Trial trial = trial().param("numbers", "multinomial");
        Network model = trial.run(table(lines.subList(0, 4000), trainCounts.keySet(), trainCounts))
                .find(Network.class)
                .orElseThrow();
        double[][] shares = trial.context()
                .predict(new Fitted("naive-bayes", model), table(later, trainCounts.keySet(), testCounts));

        Map<String, Long> found =
                new HashMap<>(Map.of("vocabulary", (long) model.features().size()));
        for (int row = 0; row < later.size(); row++) {
            found.merge(
                    KINDS.get(kind(later.get(row))) + "_as_" + KINDS.get(shares[1][row] > 0.5 ? 1 : 0), 1L, Long::sum);
        }
        assertThat(found).hasSize(5);
        assertThat(Trial.rows(Answers.shared("reference/sms-naive-bayes.tsv")).get(0))
                .containsAllEntriesOf(found);
    }

    private static int kind(String line) {
        return line.startsWith("spam") ? 1 : 0;
    }

    private static Map<String, double[]> counts(List<String> lines) {
        Map<String, double[]> counts = new TreeMap<>();
        IntStream.range(0, lines.size())
                .forEach(row -> TOKEN.matcher(lines.get(row).toLowerCase(Locale.ROOT))
                        .results()
                        .skip(1)
                        .forEach(token ->
                                counts.computeIfAbsent(token.group(), word -> new double[lines.size()])[row]++));
        return counts;
    }

    private static Table table(List<String> lines, Set<String> vocabulary, Map<String, double[]> counts) {
        List<Field> fields =
                new ArrayList<>(List.of(Field.nominal("the kind", KINDS).withRole(Role.TARGET)));
        List<Column> columns = new ArrayList<>(List.of(Answers.nominal(lines.size(), row -> kind(lines.get(row)))));
        double[] none = new double[lines.size()];
        for (String word : vocabulary) {
            fields.add(Field.of(word, FieldType.NUMERIC));
            columns.add(new Column.Numeric(counts.getOrDefault(word, none)));
        }
        return new Table(new Schema(fields), columns);
    }

    @Test
    void takesSparseColumnsForCountsAndScoresThemAsDenseOnes() {
        Column.Nominal classes = new Column.Nominal(0, 0, 1, 1);
        Table sparse = Answers.table(
                Column.Numeric.sparse(4, new int[] {0, 1, 2}, new double[] {3, 1, 1}),
                Column.Numeric.sparse(4, new int[] {2, 3}, new double[] {2, 5}),
                classes);
        Table dense = Answers.table(new Column.Numeric(3, 1, 1, 0), new Column.Numeric(0, 0, 2, 5), classes);
        Trial trial = trial();
        Outcome mined = trial.mine(sparse);
        assertThat(mined.model())
                .isEqualTo(trial().param("numbers", "multinomial").mine(dense).model());
        assertThat(Answers.scores(trial, mined, sparse)).isEqualTo(Answers.scores(trial, mined, dense));
        assertThat(Answers.part(trial.apply(mined, sparse, 1), "rows"))
                .extracting(row -> row.get("reason_1"))
                .containsExactly("x1", "x1", "x2", "x2");
    }
}
