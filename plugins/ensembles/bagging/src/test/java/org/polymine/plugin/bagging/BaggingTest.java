package org.polymine.plugin.bagging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.members.Unweighted;
import org.polymine.plugin.cart.Cart;
import org.polymine.plugin.knn.Knn;
import org.polymine.testkit.ConformanceKit;

class BaggingTest extends ConformanceKit {
    @Override
    protected Map<String, String> params() {
        return Map.of("members", "3");
    }

    @Override
    protected List<Algorithm<?>> companions() {
        return List.of(new Cart(), new Knn(), new Unweighted<>(new Cart()));
    }

    @Override
    protected int manyRows() {
        return 600;
    }

    /** The nearest of n rows is in a bootstrap sample with probability 1 - (1 - 1/n)^n, and then decides. */
    @Test
    void averagesAnOpaqueBaseOverBootstrapSamples() {
        Table data = Answers.table(Answers.numeric(10, row -> row), Answers.nominal(10, row -> row == 0 ? 1 : 0));
        Outcome mined = trial().param("base", "knn k=1").param("members", 400).mine(data);
        assertThat(Answers.numbers(Answers.scores(trial(), mined, data), "p_c1")[0])
                .isCloseTo(1 - Math.pow(0.9, 10), within(0.06));
    }

    @Test
    void judgesRowsOnlyByMembersThatDidNotDrawThem() {
        Random random = new Random(1);
        Table noise = Answers.table(
                Answers.numeric(400, row -> random.nextDouble()), Answers.nominal(400, row -> random.nextInt(2)));
        Outcome mined = trial().param("base", "knn k=1").param("members", 15).mine(noise);
        assertThat(Answers.figure(mined, "training_accuracy")).isGreaterThan(0.9);
        assertThat(Answers.figure(mined, "out_of_bag_accuracy")).isBetween(0.4, 0.6);
    }

    @Test
    void beatsOneMember() {
        assertThat(Answers.merit(trial().param("members", 20), Answers.wave(60), Answers.wave(200)))
                .isLessThan(0.8 * Answers.merit(trial().param("members", 1), Answers.wave(60), Answers.wave(200)));
    }

    @Test
    void drawsByWeightForABaseThatTakesNone() {
        Table data = Answers.table(Answers.nominal(200, row -> row % 3), Answers.nominal(200, row -> row % 2))
                .withWeights(IntStream.range(0, 200)
                        .mapToDouble(row -> row % 2 == 0 ? 1 : 4)
                        .toArray());
        Outcome mined = trial().param("base", "unweighted").param("members", 10).mine(data);
        assertThat(Answers.numbers(Answers.scores(trial(), mined, data), "p_c1")[0])
                .isCloseTo(0.8, within(0.03));
        assertThat(mined.warnings()).anyMatch(warning -> warning.contains("cannot take 'x1'"));
    }

    @Test
    void givesAnEmptyClassNothing() {
        Answers.assertEmptyClassIsImpossible(trial());
    }
}
