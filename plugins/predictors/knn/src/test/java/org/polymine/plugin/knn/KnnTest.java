package org.polymine.plugin.knn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Fitted;
import org.polymine.api.Opaque;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.statistics.Moments;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class KnnTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 1000;
    }

    @Test
    void letsAllTiedRowsVoteAndBreaksATiedVoteByDistance() {
        for (String file : List.of("train", "train-reversed")) {
            Trial trial = trial().role("colour", Role.TARGET).param("k", 3).param("scale", "none");
            Outcome mined = trial.mine(Answers.shared("cases/knn-ties/" + file + ".csv"));
            List<Map<String, Object>> rows =
                    Answers.part(trial.apply(mined, Answers.shared("cases/knn-ties/new.csv"), 2), "rows");
            assertThat(rows).extracting(row -> row.get("prediction")).containsExactly("blue", "red");
            assertThat(Answers.numbers(rows, "p_red")).containsExactly(new double[] {0.4, 1.0 / 3}, within(1e-11));
            assertThat(rows.get(1))
                    .containsEntry("reason_1", "red at distance 1: x = 21")
                    .containsEntry("reason_2", "green at distance 2: x = 22");
        }
    }

    @Test
    void takesNumbersAsClassesOrAsNumbers() {
        assertThat(bins("classification"))
                .extracting(row -> row.get("prediction"))
                .containsExactly("1", "2");
        assertThat(Answers.numbers(bins("classification"), "p_10"))
                .containsExactly(new double[] {1.0 / 3, 1.0 / 3}, within(1e-12));
        assertThat(Answers.numbers(bins("regression"), "prediction"))
                .containsExactly(new double[] {4, 14.0 / 3}, within(1e-12));
    }

    private List<Map<String, Object>> bins(String task) {
        Outcome mined = trial().role("bin", Role.TARGET)
                .param("k", 3)
                .param("task", task)
                .mine(Answers.shared("cases/numeric-class/train.csv"));
        assertThat(mined.warnings()).anyMatch(warning -> warning.startsWith("This is " + task));
        return Answers.scores(trial(), mined, Answers.shared("cases/numeric-class/new.csv"));
    }

    @Test
    void crossValidatesWithAClassMissingFromAFold() {
        Outcome evaluated = trial().role("class", Role.TARGET)
                .param("k", 1)
                .evaluate(Answers.shared("cases/rare-class-fold/data.csv"), new Validation.FoldColumn("fold"));
        assertThat(Answers.figure(evaluated, "accuracy")).isEqualTo(7.0 / 8);
        List<Map<String, Object>> rows = Answers.part(evaluated, "predictions");
        assertThat(rows)
                .extracting(row -> row.get("prediction"))
                .containsExactly("blue", "coral", "coral", "blue", "coral", "coral", "blue", "blue");
        assertThat(rows.get(5)).containsAllEntriesOf(Map.of("p_amber", 0.0, "p_blue", 0.0, "p_coral", 1.0));
    }

    @Test
    void weighsByDistanceAndLetsAnExactMatchDecide() {
        Trial trial = trial().param("k", 2).param("weights", "distance");
        Outcome mined = trial.mine(Answers.table(new Column.Numeric(0, 4, 100), new Column.Numeric(0.5, 8.5, 99)));
        assertThat(Answers.numbers(
                        Answers.scores(trial, mined, Answers.table(new Column.Numeric(1, 4), new Column.Numeric(0, 0))),
                        "prediction"))
                .containsExactly(new double[] {2.5, 8.5}, within(1e-12));
    }

    @Test
    void countsWeightsAsRowsAndGivesAnEmptyClassNothing() {
        Answers.assertWeightsRepeatRows(trial(), Answers.shared("data/uci/labor.arff"), "p_good");
        Answers.assertEmptyClassIsImpossible(trial());
    }

    /** Coarse values make many ties, and a tenth of all cells are missing. */
    @Test
    void findsTheSameNeighboursAsMeasuringEveryRow() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            int k = 1 + random.nextInt(9);
            int grid = 3 + 10 * seed;
            Supplier<Column> numbers = () ->
                    Answers.numeric(500, row -> random.nextInt(10) == 0 ? Double.NaN : random.nextInt(grid) / 4.0);
            Table all = Answers.table(
                    numbers.get(),
                    numbers.get(),
                    Answers.nominal(500, row -> random.nextInt(10) - 1),
                    Answers.numeric(500, row -> random.nextGaussian()));
            Table train = all.select(IntStream.range(0, 400).toArray());
            Table test = all.select(IntStream.range(400, 500).toArray());
            Trial trial = trial().param("k", k).param("scale", "none");
            Fitted fitted =
                    new Fitted("knn", trial.run(train).find(Opaque.class).orElseThrow());
            assertThat(trial.context().predict(fitted, test)[0])
                    .containsExactly(
                            IntStream.range(0, test.rows())
                                    .mapToDouble(row -> bruteForce(train, test, row, k))
                                    .toArray(),
                            within(1e-12));
        }
    }

    private static double bruteForce(Table train, Table test, int query, int k) {
        double[] squares = new double[train.rows()];
        for (String name : List.of("x1", "x2")) {
            double[] values = train.quantity(name).toDoubles();
            Moments moments = Moments.of(values, train.weights()).orElseThrow();
            double own = test.quantity(name).number(query);
            for (int row = 0; !Double.isNaN(own) && row < squares.length; row++) {
                squares[row] += Double.isNaN(values[row])
                        ? Math.pow(own - moments.mean(), 2) + Math.pow(moments.deviation(), 2)
                        : Math.pow(own - values[row], 2);
            }
        }
        int label = test.nominal("x3").code(query);
        Column.Nominal labels = train.nominal("x3");
        Arrays.setAll(squares, row -> squares[row] + (label < 0 || label == labels.code(row) ? 0 : 1));
        double reach = Arrays.stream(squares).sorted().toArray()[k - 1];
        return IntStream.range(0, squares.length)
                .filter(row -> squares[row] <= reach + 1e-12)
                .mapToDouble(train.quantity("y")::number)
                .average()
                .orElseThrow();
    }

    @Test
    void doesNotScaleTheCountsOfTerms() {
        Table texts = new Table(
                Schema.of(
                        Field.of("rare", FieldType.NUMERIC),
                        Field.of("y", FieldType.NUMERIC).withRole(Role.TARGET)),
                List.of(
                        Column.Numeric.sparse(4, new int[] {2}, new double[] {3}),
                        new Column.Numeric(1.5, 2.5, 3.5, 4.5)));
        assertThat(Answers.part(trial().mine(texts), "distance").get(0)).containsEntry("divided_by", 1.0);
    }
}
