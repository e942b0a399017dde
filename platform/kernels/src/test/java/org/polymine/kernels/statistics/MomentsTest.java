package org.polymine.kernels.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MomentsTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-200, 1e200})
    void aWeightCountsAsThatManyRowsInAnyUnit(double unit) {
        double[] values = Arrays.stream(new double[] {2, 4, Double.NaN, 5, 7, 9})
                .map(value -> value * unit)
                .toArray();
        Moments moments = Moments.of(values, new double[] {1, 3, 8, 2, 1, 1}).orElseThrow();
        assertThat(moments.mean()).isCloseTo(5 * unit, withinPercentage(1e-12));
        assertThat(moments.deviation()).isCloseTo(Math.sqrt(32.0 / 7) * unit, withinPercentage(1e-12));
    }

    @Test
    void weightsThatAddUpToOneGiveTheUsualDeviation() {
        Moments moments = Moments.of(new double[] {1, 2, 3, 6}, new double[] {0.25, 0.25, 0.25, 0.25})
                .orElseThrow();
        assertThat(moments.deviation()).isCloseTo(Math.sqrt(14.0 / 3), withinPercentage(1e-12));
    }

    @Test
    void aConstantColumnHasNoRoundingNoise() {
        assertThat(Moments.of(new double[] {0.1, 0.1, 0.1}, new double[] {1, 1, 1}))
                .contains(new Moments(0.1, 0, 0));
    }

    @Test
    void aColumnOfGapsHasNoMoments() {
        assertThat(Moments.of(new double[] {Double.NaN}, new double[] {1})).isEmpty();
    }
}
