package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class ThresholdsTest {
    @Test
    void confidenceIsInclusiveAndExact() {
        assertThat(Thresholds.maxAntecedentCount(new BigDecimal("0.8"), 12, 100))
                .isEqualTo(15);
        assertThat(Thresholds.maxAntecedentCount(new BigDecimal("0.80000000000000000001"), 12, 100))
                .isEqualTo(14);
    }

    @Test
    void comparesSharesWhoseProductsPass64Bits() {
        long large = 1L << 52;
        assertThat(Thresholds.compareShares(large - 1, large, large - 2, large - 1))
                .isPositive();
        assertThat(Thresholds.compareShares(large, 2 * large - 2, large / 2, large - 1))
                .isZero();
    }

    @Test
    void aVanishingShareAdmitsEverything() {
        BigDecimal tiny = new BigDecimal("1e-999999999");

        assertThat(Thresholds.minCount(tiny, 1000)).isEqualTo(1);
        assertThat(Thresholds.maxAntecedentCount(tiny, 1, 1000)).isEqualTo(1000);
    }
}
