package org.polymine.plugin.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Fitted;
import org.polymine.api.Network;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.statistics.Moments;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class SvmTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 600;
    }

    /** The nearest rows lie 1 either side of 0, so the weight of the standardised column is its deviation. */
    @Test
    void findsTheWidestMargin() {
        Outcome fit = trial().param("cost", 100)
                .mine(Answers.table(
                        new Column.Numeric(-4, -1, 1, 4, -4, 4, -2, 2), new Column.Nominal(0, 0, 1, 1, 0, 1, 0, 1)));
        assertThat((Double) Answers.part(fit, "weights").get(0).get("weight"))
                .isCloseTo(Math.sqrt(74.0 / 7), withinPercentage(0.5));
    }

    /** The primal objective is convex, so a grid round its minimum is an oracle. */
    @Test
    void minimisesTheHingeLoss() {
        Random random = new Random(1);
        Column.Numeric x = Answers.numeric(50, row -> random.nextGaussian());
        Column.Nominal y = Answers.nominal(50, row -> x.number(row) + random.nextGaussian() > 0.5 ? 1 : 0);
        Table data = Answers.table(x, y).withWeights(random.doubles(50, 1, 3).toArray());
        double[] weights = data.weights();
        Moments moments = Moments.of(x.toDoubles(), weights).orElseThrow();
        ToDoubleFunction<double[]> objective = line -> (line[0] * line[0] + line[1] * line[1]) / 2
                + IntStream.range(0, 50)
                        .mapToDouble(row -> 0.5
                                * weights[row]
                                * Math.max(
                                        0,
                                        1
                                                - (2 * y.code(row) - 1)
                                                        * (line[0]
                                                                + line[1]
                                                                        * (x.number(row) - moments.mean())
                                                                        / moments.deviation())))
                        .sum();
        double least = IntStream.range(0, 22_500)
                .mapToObj(cell -> new double[] {-(cell % 150) / 75.0, Math.floorDiv(cell, 150) / 75.0})
                .mapToDouble(objective)
                .min()
                .orElseThrow();
        double[] found = new double[2];
        Answers.part(trial().param("cost", 0.5).mine(data), "weights")
                .forEach(row -> found[row.get("term").equals("x1") ? 1 : 0] = (Double) row.get("weight"));
        assertThat(objective.applyAsDouble(found)).isCloseTo(least, withinPercentage(0.3));
    }

    /** Rows inside the tube are no support vectors, and those outside it have the greatest multiplier. */
    @Test
    void kernelRegressionMeetsTheConditionsForAnOptimum() {
        Table data = Answers.wave(80);
        double deviation = Moments.of(data.quantity("y").toDoubles(), data.weights())
                .orElseThrow()
                .deviation();
        for (String kernel : List.of("rbf", "quadratic")) {
            Trial trial = trial().param("kernel", kernel).param("cost", 0.2);
            Network network = trial.run(data).find(Network.class).orElseThrow();
            double[] predictions = trial.context().predict(new Fitted("svm", network), data)[0];
            double[] errors = IntStream.range(0, 80)
                    .mapToDouble(row -> Math.abs(data.quantity("y").number(row) - predictions[row]) / deviation)
                    .toArray();
            double[] multipliers = Arrays.stream(
                            network.layers().get(1).units().get(0).weights().toArray())
                    .map(weight -> weight / deviation)
                    .toArray();
            long outside = Arrays.stream(errors).filter(error -> error > 0.102).count();
            long onOrOutside =
                    Arrays.stream(errors).filter(error -> error > 0.098).count();
            assertThat(outside).isPositive();
            assertThat(Arrays.stream(multipliers).sum()).isCloseTo(0, within(1e-9));
            assertThat(Arrays.stream(multipliers)
                            .filter(multiplier -> Math.abs(multiplier) > 0.2 - 1e-9)
                            .count())
                    .isBetween(outside, onOrOutside);
            assertThat((long) multipliers.length).isBetween(outside, onOrOutside);
        }
    }

    @Test
    void kernelsLearnWhatALineCannot() {
        assertThat(Answers.merit(trial(), Answers.disc(300), Answers.disc(400))).isLessThan(0.7);
        assertThat(Answers.merit(trial().param("kernel", "rbf"), Answers.disc(300), Answers.disc(400)))
                .isGreaterThan(0.95);
        assertThat(Answers.merit(trial().param("kernel", "quadratic"), Answers.disc(300), Answers.disc(400)))
                .isGreaterThan(0.95);
        assertThat(Answers.merit(trial().param("kernel", "rbf"), Answers.wave(200), Answers.wave(100)))
                .isLessThan(8);
    }

    /** Classes are unit normals 1.5 apart, so their true probabilities are known. */
    @Test
    void givesProbabilitiesNearTheTrueOnes() {
        for (int classes : new int[] {2, 3}) {
            Random random = new Random(classes);
            Column.Numeric x = Answers.numeric(1500, row -> 1.5 * (row % classes) + random.nextGaussian());
            Table data = Answers.table(x, Answers.nominal(1500, row -> row % classes));
            double[] first = Answers.numbers(Answers.scores(trial(), trial().mine(data), data), "p_c0");
            assertThat(IntStream.range(0, 1500)
                            .mapToDouble(row -> Math.abs(first[row]
                                    - 1
                                            / IntStream.range(0, classes)
                                                    .mapToDouble(other ->
                                                            Math.exp(1.5 * other * (x.number(row) - 0.75 * other)))
                                                    .sum()))
                            .average()
                            .orElseThrow())
                    .isLessThan(0.04);
        }
    }

    @Test
    void convergesWithTheWeightsOfASurvey() {
        Table data = Answers.shared("data/uci/diabetes.arff");
        Outcome fit = trial().mine(data.withWeights(
                new Random(1).doubles(data.rows(), 50_000, 200_000).toArray()));
        assertThat(fit.warnings()).isEmpty();
        assertThat(Answers.figure(fit, "training_accuracy")).isGreaterThan(0.76);
    }

    @Test
    void givesAnEmptyClassNothing() {
        Answers.assertEmptyClassIsImpossible(trial());
    }

    @Test
    void refusesAKernelOnTooManyRows() {
        assertThatThrownBy(() -> trial().param("kernel", "rbf").mine(Answers.disc(20_001)))
                .hasMessageContaining("kernel=linear");
    }
}
