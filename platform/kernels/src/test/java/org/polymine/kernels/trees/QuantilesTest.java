package org.polymine.kernels.trees;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuantilesTest {
    @Test
    void equalWeightsFillEqualBins() {
        assertThat(Quantiles.bins(new double[] {1, 1, 1, 1, 1, 1, 1, 1, 1}, 3))
                .containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2);
    }

    @Test
    void fewValuesHaveABinEach() {
        assertThat(Quantiles.bins(new double[] {1, 1, 500, 1}, 4)).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aHeavyValueLeavesTheOtherBinsToTheRest() {
        assertThat(Quantiles.bins(new double[] {500, 1, 1, 1, 1, 1, 1}, 4)).containsExactly(0, 1, 1, 2, 2, 3, 3);
        assertThat(Quantiles.bins(new double[] {1, 1, 1, 1, 1, 1, 500}, 4)).containsExactly(0, 0, 1, 1, 2, 2, 3);
    }
}
