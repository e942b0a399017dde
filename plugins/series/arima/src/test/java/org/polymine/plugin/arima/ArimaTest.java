package org.polymine.plugin.arima;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.series.ForecasterKit;
import org.polymine.kernels.series.Signals;
import org.polymine.testkit.Trial;

class ArimaTest extends ForecasterKit {
    private static Map<Object, Double> estimates(Outcome mined) {
        return Answers.part(mined, "estimates").stream()
                .collect(toMap(row -> row.get("name"), row -> (Double) row.get("value")));
    }

    @Test
    void choosesTheAirlineModelForAirPassengers() {
        Map<String, Object> model = onAirPassengers(trial()).get(0);
        assertThat(model).containsEntry("model", "ARIMA(0,1,1)(0,1,1)12 of the logarithm");
        assertThat((Double) model.get("mae")).isCloseTo(referenceError("r_arima_log"), within(0.02));
    }

    @Test
    void estimatesAsRDoes() {
        Outcome mined = trial().param("order", "(0, 1, 1)")
                .param("seasonal-order", "0 1 1")
                .param("logarithm", true)
                .param("horizon", 24)
                .mine(Answers.shared("data/timeseries/air-passengers.csv")
                        .select(IntStream.range(0, 120).toArray()));
        assertThat(Stream.of("ma1", "sma1").mapToDouble(estimates(mined)::get).toArray())
                .containsExactly(new double[] {-0.34236, -0.54053}, within(3e-4));
        assertThat(estimates(mined).get("log_likelihood")).isCloseTo(197.508, within(0.005));
        assertThat(Answers.numbers(Answers.part(mined, "forecast"), "forecast"))
                .containsExactly(
                        Answers.numbers(
                                Trial.rows(Answers.shared("reference/air-passengers-forecasts.tsv")), "r_arima_log"),
                        within(0.02));
    }

    /** The errors and variances of the filter are those of Cholesky's factor of the covariances, here summed from the weights of past errors. */
    @Test
    void filtersAsTheFullCovariancesDo() {
        double[] angles = {0.7, -0.4, 0.5, -0.6, 0.3};
        double[] ar = Polynomials.times(Polynomials.stable(angles, 0, 2), Polynomials.stable(angles, 2, 1), 4);
        double[] ma = Polynomials.times(Polynomials.stable(angles, 3, 1), Polynomials.stable(angles, 4, 1), 4);
        double[] weights = Polynomials.quotient(ma, ar, 600);
        double[] values = Signals.noisy(20, 1, at -> 0);
        RealMatrix covariances = new Array2DRowRealMatrix(IntStream.range(0, 20)
                .mapToObj(row -> IntStream.range(0, 20)
                        .mapToDouble(column -> IntStream.range(0, 500)
                                .mapToDouble(at -> weights[at] * weights[at + Math.abs(row - column)])
                                .sum())
                        .toArray())
                .toArray(double[][]::new));
        RealMatrix factor = new CholeskyDecomposition(covariances).getL();
        RealVector standard = new LUDecomposition(factor).getSolver().solve(new ArrayRealVector(values));
        Filter filter = new Filter(ar, ma);
        for (int at = 0; at < values.length; at++) {
            assertThat(Math.sqrt(filter.variance())).isCloseTo(factor.getEntry(at, at), within(1e-7));
            assertThat((values[at] - filter.forecast()) / factor.getEntry(at, at))
                    .isCloseTo(standard.getEntry(at), within(1e-6));
            filter.observe(values[at] - filter.forecast());
        }
    }

    @Test
    void explainsOrdersThatItCannotRead() {
        assertThatThrownBy(() -> trial().param("order", "1,1").mine(Signals.monthly(1, 2, 3, 4)))
                .hasMessageContaining("three whole numbers such as 0,1,1");
    }
}
