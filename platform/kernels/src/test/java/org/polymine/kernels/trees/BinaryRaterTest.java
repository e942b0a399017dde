package org.polymine.kernels.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

class BinaryRaterTest {
    @ParameterizedTest
    @CsvSource({
        "GINI,0",
        "GINI,2",
        "GINI,4",
        "ENTROPY,2",
        "ENTROPY,3",
        "TWOING,2",
        "TWOING,4",
        "MISCLASSIFICATION,2",
        "MISCLASSIFICATION,3"
    })
    void findsTheBestOfAllDivisions(Criterion criterion, int classes) {
        for (int seed = 0; seed < 8; seed++) {
            int rows = seed == 0 ? 300 : 12 * seed;
            TrainingSet data = coded(Tables.noisy(rows, classes, seed)
                    .withWeights(new Random(seed).doubles(rows, 1, 3).toArray()));
            int minLeaf = 1 + 4 * (seed % 3);
            Sample sample = Sample.of(data, data.weights()).presorted();
            for (int input = 0; input < 3; input++) {
                double best = divisions(data.attributes().get(input))
                        .mapToDouble(side -> merit(data, criterion, minLeaf, side))
                        .max()
                        .orElseThrow();
                Rating rating = new BinaryRater(data, criterion, minLeaf).rate(input, sample);
                assertThat(rating.merit()).isCloseTo(best, within(1e-10));
                assertThat(merit(
                                data,
                                criterion,
                                minLeaf,
                                row -> rating.question().branchOf(row) == 0))
                        .isCloseTo(best, within(1e-10));
            }
        }
    }

    @Test
    void ordersManyLabelsOfManyClassesByLikeness() {
        int[] labels = IntStream.range(0, 800).map(row -> row % 200).toArray();
        // Even labels have classes 0 and 1, and odd labels classes 2 and 3.
        int[] classes = IntStream.range(0, 800)
                .map(row -> 2 * (row % 2) + (row / 7) % 2)
                .toArray();
        TrainingSet data = coded(Tables.of(new Column.Nominal(classes), new Column.Nominal(labels)));
        Question question = new BinaryRater(data, Criterion.GINI, 1)
                .rate(0, Sample.of(data, data.weights()))
                .question();
        assertThat(IntStream.range(0, 800)).allMatch(row -> question.branchOf(row) == row % 2);
    }

    @ParameterizedTest
    @CsvSource({
        "0.1,0.7,0.4",
        "0.1,0.2,0.15",
        "-0.3,0.1,-0.1",
        "1,1.0000000000000002,1",
        "1.0000000000000002,1.0000000000000004,1.0000000000000002",
        "1.5e308,1.7e308,1.6e308"
    })
    void aMidpointIsThatOfTheDecimalsAndBelowTheUpperValue(double lower, double upper, double midpoint) {
        assertThat(Attribute.of(Field.of("x", FieldType.NUMERIC), new Column.Numeric(upper, lower))
                        .midpoint(1, 2))
                .isEqualTo(midpoint);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 5})
    void hundredsOfLabelsGainLittleByLuck(int classes) {
        Table noisy = Tables.noisy(1500, classes, 1);
        TrainingSet data = coded(Tables.of(
                noisy.column("y"),
                noisy.column("x0"),
                new Column.Nominal(new Random(2).ints(1500, 0, 700).toArray())));
        BinaryRater rater = new BinaryRater(data, Criterion.GINI, 1);
        Sample sample = Sample.of(data, data.weights());
        Rating noise = rater.rate(1, sample);
        assertThat(noise == null ? 0 : noise.merit())
                .isLessThan(rater.rate(0, sample).merit() / 3);
    }

    private static TrainingSet coded(Table table) {
        try (Trial trial = new Trial(new Idle())) {
            return TrainingSet.of(table, trial.context());
        }
    }

    /** Lends its trial's context. */
    private static final class Idle implements Algorithm<Idle.None> {
        record None() {}

        @Override
        public Descriptor descriptor() {
            return new Descriptor("idle", "", "", MiningFunction.PREDICTION, Set.of(), "");
        }

        @Override
        public Class<None> parameterType() {
            return None.class;
        }

        @Override
        public Result run(Table input, None params, Context context) {
            throw new UnsupportedOperationException();
        }
    }

    private static Stream<IntPredicate> divisions(Attribute attribute) {
        int[] codes = attribute.codes;
        return attribute.isNumeric()
                ? IntStream.rangeClosed(0, attribute.distinct)
                        .boxed()
                        .flatMap(last -> Stream.<IntPredicate>of(
                                row -> codes[row] <= last, row -> codes[row] <= last && codes[row] > 0))
                : IntStream.range(0, 2 << attribute.distinct)
                        .mapToObj(subset -> row -> ((subset >> codes[row]) & 1) == 1);
    }

    /** Straight from the definitions. */
    private static double merit(TrainingSet data, Criterion criterion, int minLeaf, IntPredicate side) {
        double left = weight(data, side);
        double right = weight(data, side.negate());
        if (Math.min(left, right) < minLeaf) {
            return -1;
        }
        double total = left + right;
        if (criterion == Criterion.TWOING) {
            double[] here = shares(data, side);
            double[] there = shares(data, side.negate());
            double apart = IntStream.range(0, here.length)
                    .mapToDouble(label -> Math.abs(here[label] - there[label]))
                    .sum();
            return left / total * right / total / 4 * apart * apart;
        }
        return impurity(data, criterion, row -> true)
                - left / total * impurity(data, criterion, side)
                - right / total * impurity(data, criterion, side.negate());
    }

    private static double impurity(TrainingSet data, Criterion criterion, IntPredicate side) {
        if (!data.hasClasses()) {
            double mean = mean(data, side, data::number);
            return mean(data, side, row -> Math.pow(data.number(row) - mean, 2));
        }
        DoubleStream shares = Arrays.stream(shares(data, side)).filter(share -> share > 0);
        return switch (criterion) {
            case ENTROPY ->
                shares.map(share -> -share * Math.log(share) / Math.log(2)).sum();
            case MISCLASSIFICATION -> 1 - shares.max().orElseThrow();
            case GINI, TWOING -> 1 - shares.map(share -> share * share).sum();
        };
    }

    private static double[] shares(TrainingSet data, IntPredicate side) {
        return IntStream.range(0, data.classCount())
                .mapToDouble(label -> mean(data, side, row -> data.classOf(row) == label ? 1 : 0))
                .toArray();
    }

    private static double mean(TrainingSet data, IntPredicate side, IntToDoubleFunction value) {
        return sum(data, side, value) / weight(data, side);
    }

    private static double weight(TrainingSet data, IntPredicate side) {
        return sum(data, side, row -> 1);
    }

    private static double sum(TrainingSet data, IntPredicate side, IntToDoubleFunction value) {
        double sum = 0;
        for (int row = 0; row < data.rows(); row++) {
            sum += side.test(row) ? data.weight(row) * value.applyAsDouble(row) : 0;
        }
        return sum;
    }
}
