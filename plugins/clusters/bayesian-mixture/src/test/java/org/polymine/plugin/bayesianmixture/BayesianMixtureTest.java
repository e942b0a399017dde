package org.polymine.plugin.bayesianmixture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.reference;
import static org.polymine.kernels.space.Samples.referenceData;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;
import static org.polymine.kernels.space.Samples.withLabels;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.testkit.Trial;

class BayesianMixtureTest extends ClustererBehaviour {
    @Override
    protected int manyRows() {
        return 700;
    }

    @Override
    protected Map<String, String> params() {
        return Map.of("restarts", "2", "max-k", "3");
    }

    @Override
    protected boolean ignoresRowOrder() {
        return false;
    }

    private Trial withDefaults() {
        return trial().param("restarts", 10).param("max-k", 10);
    }

    @Test
    void reachesTheBestKnownLikelihoodOfIris() throws IOException {
        Map<String, String> best = reference("gaussian-mixture").get(0);
        Table iris = referenceData(best.get("data"));
        for (int seed = 1; seed <= 5; seed++) {
            Outcome mined = withDefaults().seed(seed).param("k", best.get("k")).mine(iris);
            assertThat(figure(mined, "log_likelihood"))
                    .isCloseTo(Double.parseDouble(best.get("log_likelihood")), within(1e-4));
            assertThat(figure(mined, "adjusted_rand"))
                    .isCloseTo(Double.parseDouble(best.get("adjusted_rand")), within(1e-9));
            assertThat(numbers(mined, "clusters", "size")).containsExactly(55, 50, 45);
        }
    }

    @Test
    void findsHowManyClassesThereAreDespiteGapsAndNoneInNoise() {
        Random random = new Random(1);
        double[][] points = normal(320, 3, random);
        String[] labels =
                random.ints(320, 0, 3).mapToObj(label -> "label " + label).toArray(String[]::new);
        assertThat(figure(withDefaults().mine(withLabels(tableOf(points), "noise", row -> labels[row])), "clusters"))
                .isEqualTo(1);
        for (int row = 0; row < points.length; row++) {
            points[row][row % 4 % 3] += row % 4 == 3 ? -8 : 8;
            points[row][random.nextInt(3)] += random.nextInt(4) == 0 ? Double.NaN : 0;
        }
        assertThat(figure(withDefaults().mine(withLabels(tableOf(points), "noise", row -> labels[row])), "clusters"))
                .isEqualTo(4);
    }

    @Test
    void theStepsOfWholeNumbersAreNoClasses() {
        Random random = new Random(1);
        double[][] points = normal(400, 2, random);
        Arrays.stream(points).forEach(point -> point[0] = Math.rint(point[0]));
        assertThat(figure(withDefaults().mine(tableOf(points)), "clusters")).isEqualTo(1);
    }

    /** Where only y has gaps, the most likely normal is that of x and the regression of y on x (Anderson 1957). */
    @Test
    void integratesGapsOutAsTheClosedFormDoes() {
        double[][] points = normal(200, 2, new Random(1));
        Arrays.stream(points).forEach(point -> point[0] = point[1] > 0.5 ? Double.NaN : 3 + 2 * point[1] + point[0]);
        List<double[]> whole =
                Arrays.stream(points).filter(point -> !Double.isNaN(point[0])).toList();
        double slope = covariance(whole, 0, 1) / covariance(whole, 1, 1);
        double residual = covariance(whole, 0, 0) - slope * covariance(whole, 0, 1);
        List<double[]> all = List.of(points);
        Outcome mined = trial().param("k", 1).param("covariance", "full").mine(tableOf(points));
        assertThat(figure(mined, "log_likelihood"))
                .isCloseTo(
                        logLikelihood(all.size(), covariance(all, 1, 1)) + logLikelihood(whole.size(), residual),
                        within(1e-3));
        assertThat(numbers(mined, "classes", "mean")[0])
                .isCloseTo(mean(whole, 0) + slope * (mean(all, 1) - mean(whole, 1)), within(1e-2));
        assertThat(figure(
                        trial().param("k", 1).param("covariance", "diagonal").mine(tableOf(points)), "log_likelihood"))
                .isCloseTo(
                        logLikelihood(all.size(), covariance(all, 1, 1))
                                + logLikelihood(whole.size(), covariance(whole, 0, 0)),
                        within(1e-3));
    }

    private static double logLikelihood(int rows, double variance) {
        return -rows * (Math.log(2 * Math.PI * variance) + 1) / 2;
    }

    private static double mean(List<double[]> points, int axis) {
        return points.stream().mapToDouble(point -> point[axis]).average().orElseThrow();
    }

    private static double covariance(List<double[]> points, int one, int other) {
        return points.stream()
                        .mapToDouble(point -> point[one] * point[other])
                        .average()
                        .orElseThrow()
                - mean(points, one) * mean(points, other);
    }

    @Test
    void aRowWithNoValuesGetsTheClassesShares() {
        Trial trial = trial().param("k", 2);
        Outcome mined = trial.mine(table(new double[] {1, 2, 3, 2, 1, 3, 101, 102, 103}));
        assertThat(numbers(trial.apply(mined, table(new double[] {Double.NaN, 2, 1e300})), "rows", "p_1"))
                .startsWith(new double[] {2.0 / 3, 1}, within(1e-9))
                .doesNotContain(Double.NaN);
    }
}
