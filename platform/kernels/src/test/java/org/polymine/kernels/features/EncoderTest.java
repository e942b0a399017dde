package org.polymine.kernels.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Fitted;
import org.polymine.api.MiningFunction;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

class EncoderTest {
    private static final int ROWS = 60;

    /** Common and rare gaps in numbers and in categories, an unused label, and a constant. */
    private static Table mixed() {
        Random random = new Random(1);
        return Answers.table(
                Answers.numeric(ROWS, row -> row % 3 == 0 ? Double.NaN : random.nextGaussian()),
                Answers.numeric(ROWS, row -> row == 5 ? Double.NaN : 1e6 + random.nextGaussian()),
                Answers.nominal(ROWS, row -> row % 4 == 0 ? -1 : 2 * random.nextInt(3)),
                Answers.nominal(ROWS, row -> row == 8 ? -1 : 2 * random.nextInt(3)),
                Answers.numeric(ROWS, row -> 0.1),
                Answers.numeric(ROWS, row -> row));
    }

    /** Only for its context. */
    private record Idle() implements Algorithm<Idle> {
        @Override
        public Descriptor descriptor() {
            return new Descriptor("idle", "", "", MiningFunction.REGRESSION, Set.of(), "");
        }

        @Override
        public Class<Idle> parameterType() {
            return Idle.class;
        }

        @Override
        public Result run(Table input, Idle params, Context context) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void theNetworkScoresWhatWasLearnedOnTheDesign() {
        for (Terms.Coding coding : Terms.Coding.values()) {
            try (Trial trial = new Trial(new Idle())) {
                Context context = trial.context();
                Terms terms = new Terms(new Training(mixed()), coding, 3, context);
                Encoder encoder = new Encoder(terms);
                Design design = encoder.design(context);
                double[] point = new Random(2).doubles(terms.size()).toArray();
                Network sum = encoder.network(List.of(), List.of(encoder.sum(point)));
                assertThat(score(sum, mixed(), context)).containsExactly(design.times(point), within(1e-12));

                Network.Layer radial =
                        new Network.Layer(Network.Activation.RADIAL, List.of(encoder.radial(0.01, point)));
                assertThat(score(encoder.network(List.of(radial), List.of(Network.Unit.dense(0, 1))), mixed(), context))
                        .containsExactly(
                                IntStream.range(0, ROWS)
                                        .mapToDouble(row -> Math.exp(-0.01
                                                * IntStream.range(1, point.length)
                                                        .mapToDouble(
                                                                term -> Math.pow(design.at(row, term) - point[term], 2))
                                                        .sum()))
                                        .toArray(),
                                within(1e-12));

                Column twice = new Column.Numeric(1, 1);
                Column unusedThenMissing = new Column.Nominal(1, -1);
                double[] scores = score(
                        sum, Answers.table(twice, twice, unusedThenMissing, unusedThenMissing, twice, twice), context);
                assertThat(scores[0]).isCloseTo(scores[1], withinPercentage(1e-12));
                assertThat(terms.warnings()).containsExactly("Left out as constant or wholly missing: 'x5'.");
            }
        }
    }

    @Test
    void poolsTheRarestOfManyLabels() {
        Table data =
                Answers.table(Answers.nominal(3000, row -> row < 2900 ? row : 2899), Answers.numeric(3000, row -> row));
        try (Trial trial = new Trial(new Idle())) {
            Terms terms = new Terms(new Training(data), Terms.Coding.CONTRASTS, 1, trial.context());
            assertThat(terms.size()).isEqualTo(251);
            assertThat(terms.name(250)).isEqualTo("x1 = c2899");
            assertThat(terms.warnings()).containsExactly("In 'x1', all but the 250 commonest labels count as one.");
        }
    }

    private static double[] score(Network network, Table rows, Context context) {
        return context.predict(new Fitted("idle", network), rows)[0];
    }
}
