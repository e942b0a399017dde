package org.polymine.kernels.bins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.FieldType;

class DistributionTest {
    @Test
    void quantilesInterpolateAmongRowsRepeatedByTheirWeights() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            double[] values =
                    random.ints(1 + random.nextInt(9), -5, 6).asDoubleStream().toArray();
            int[] copies = random.ints(values.length, 1, 4).toArray();
            double[] repeated = IntStream.range(0, values.length)
                    .boxed()
                    .flatMapToDouble(
                            row -> DoubleStream.generate(() -> values[row]).limit(copies[row]))
                    .sorted()
                    .toArray();
            Distribution distribution = new Distribution(
                    values, Arrays.stream(copies).asDoubleStream().toArray());
            for (double share : new double[] {0, 0.01, 0.25, 0.5, 0.75, 0.9, 1}) {
                double position = share * (repeated.length - 1);
                double low = repeated[(int) position];
                double high = repeated[(int) Math.ceil(position)];
                assertThat(distribution.quantile(share)).isCloseTo(low + (position % 1) * (high - low), within(1e-12));
            }
        }
    }

    @Test
    void aCutSeparatesItsNeighboursAtAnyScale() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            double low = random.nextGaussian() * Math.pow(10, random.nextInt(600) - 300);
            double high = trial % 2 == 0 ? Math.nextUp(low) : low + Math.abs(low) * random.nextDouble();
            assertThat(Cuts.between(FieldType.NUMERIC, low, high))
                    .isGreaterThanOrEqualTo(low)
                    .isLessThan(high);
        }
        assertThat(Cuts.between(FieldType.NUMERIC, 0.1, 0.2)).isEqualTo(0.15);
        assertThat(Cuts.between(FieldType.NUMERIC, 1.23456789, 1.34567891)).isEqualTo(1.29);
        assertThat(Cuts.between(FieldType.WHOLE, -4, -1)).isEqualTo(-3);
    }
}
