package org.polymine.plugin.pca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class PcaTest extends ConformanceKit {
    private static final Field X = Field.of("x", FieldType.NUMERIC);

    @ParameterizedTest
    @CsvSource({"iris,data/uci/iris.arff,none", "usarrests-z,data/tables/usarrests.csv,standard"})
    void equalsTheReference(String name, String file, String scale) throws IOException {
        Outcome outcome = trial().param("scale", scale).param("variance", 1).mine(Trial.read(SharedFiles.path(file)));
        List<String[]> expected = Files.readAllLines(SharedFiles.path("reference/pca.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells[0].equals(name))
                .toList();
        assertThat(expected).hasSize(4);
        for (int index = 0; index < 4; index++) {
            double[] numbers = Arrays.stream(expected.get(index))
                    .skip(2)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(column(outcome, "variances", "variance")[index]).isCloseTo(numbers[0], within(1e-9));
            assertThat(column(outcome, "variances", "share")[index]).isCloseTo(numbers[1], within(1e-9));
            assertThat(column(outcome, "loadings", "pc" + (index + 1)))
                    .containsExactly(Arrays.copyOfRange(numbers, 2, 6), within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"variance,0.62,1", "variance,0.63,2", "variance,0.95,3", "components,2,2", "components,9,4"})
    void keepsComponentsByShareOrByCount(String parameter, String value, int kept) {
        assertThat(trial().param(parameter, value)
                        .mine(Trial.read(SharedFiles.path("data/tables/usarrests.csv")))
                        .summary()
                        .get("components")
                        .intValue())
                .isEqualTo(kept);
    }

    @Test
    void scoresOfWeightedRowsWithGapsAreUncorrelatedAndHaveTheReportedVariances() {
        Random random = new Random(1);
        double[] weights = random.ints(50, 1, 5).asDoubleStream().toArray();
        List<Column.Numeric> columns = IntStream.range(0, 3)
                .mapToObj(column -> new Column.Numeric(IntStream.range(0, 50)
                        .mapToDouble(row ->
                                random.nextInt(9) == 0 ? Double.NaN : 1e6 + row * column + 9 * random.nextGaussian())
                        .toArray()))
                .toList();
        Table table = new Table(Schema.of(X, X.withName("y"), X.withName("z")), columns).withWeights(weights);
        Trial trial = trial().param("components", 3);
        Outcome fitted = trial.mine(table);
        Outcome scored = trial.apply(fitted, table);
        for (int first = 0; first < 3; first++) {
            for (int second = 0; second < 3; second++) {
                double[] left = column(scored, "rows", "pc" + (first + 1));
                double[] right = column(scored, "rows", "pc" + (second + 1));
                double covariance = IntStream.range(0, 50)
                                .mapToDouble(row -> weights[row] * left[row] * right[row])
                                .sum()
                        / (Arrays.stream(weights).sum() - 1);
                assertThat(covariance)
                        .isCloseTo(first == second ? column(fitted, "variances", "variance")[first] : 0, within(1e-9));
            }
        }
    }

    @Test
    void makesNoComponentOfACopyOrAConstantAndAvoidsTakenNames() {
        Table table = new Table(
                Schema.of(X, X.withName("double"), X.withName("constant"), Field.nominal("PC1", List.of("a"))),
                List.of(
                        new Column.Numeric(0.1, 0.2, 0.7),
                        new Column.Numeric(0.2, 0.4, 1.4),
                        new Column.Numeric(5, 5, 5),
                        new Column.Nominal(0, 0, 0)));
        Outcome outcome = trial().param("components", 3).mine(table);
        assertThat(column(outcome, "loadings", "pc1_2"))
                .containsExactly(new double[] {Math.sqrt(0.5), Math.sqrt(0.5)}, within(1e-12));
        assertThat(outcome.warnings())
                .anyMatch(text -> text.contains("only 1 direction"))
                .anyMatch(text -> text.contains("'constant'"));
    }

    private static double[] column(Outcome outcome, String part, String name) {
        return Trial.rows(outcome.part(part).table()).stream()
                .mapToDouble(row -> (Double) row.get(name))
                .toArray();
    }
}
