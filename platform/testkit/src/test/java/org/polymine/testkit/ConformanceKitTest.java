package org.polymine.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;

/** Shows that the kit's checks can fail: a sound plugin passes each, and one with the matching fault does not. */
class ConformanceKitTest {
    enum Fault {
        NONE,
        NO_CITATION,
        THREADS,
        STATE,
        ONE_ROW,
        NAN,
        NO_WEIGHTS,
        RANGE,
        NO_CANCEL,
        WRONG_SIZE
    }

    record Params(
            @Param(help = "A divisor.", defaultValue = "1", range = "[0, 5]")
            int divisor) {}

    /** One cluster at the mean of the first input. */
    static final class Centre implements Algorithm<Params> {
        private final Fault fault;
        private int runs;

        Centre(Fault fault) {
            this.fault = fault;
        }

        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "centre",
                    "Centre",
                    "One cluster.",
                    MiningFunction.CLUSTERING,
                    Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS),
                    fault == Fault.NO_CITATION ? "" : "Folklore.");
        }

        @Override
        public Class<Params> parameterType() {
            return Params.class;
        }

        @Override
        public Result run(Table input, Params params, Context context) {
            if (fault != Fault.NO_CANCEL) {
                context.checkCancelled();
            }
            Field field = input.schema().fields().get(0);
            double[] values = input.quantity(field.name()).toDoubles();
            double[] weights = input.weights();
            double mean = IntStream.range(0, values.length)
                    .filter(row -> fault == Fault.NAN || !Double.isNaN(values[row]))
                    .mapToDouble(row -> values[row] * (fault == Fault.NO_WEIGHTS ? 1 : weights[row]))
                    .average()
                    .orElseThrow(() -> new RefusedException("There are no values."));
            mean += switch (fault) {
                case THREADS -> context.threads();
                case STATE -> runs++;
                case ONE_ROW -> values[1];
                case RANGE -> Math.floorDiv(1, params.divisor());
                default -> 0;
            };
            return Result.of(
                    "clusters",
                    new Clusters(
                            List.of(new Clusters.Axis(field, 0, 1, 1)),
                            List.of(new Clusters.Cluster(
                                    List.of(mean), fault == Fault.WRONG_SIZE ? 1 : input.rows(), 0))));
        }
    }

    private static final Map<Fault, Consumer<ConformanceKit>> CHECKS = Map.of(
            Fault.NO_CITATION, ConformanceKit::describesItself,
            Fault.THREADS, ConformanceKit::givesTheSameResultOnOneAndFourThreads,
            Fault.STATE, ConformanceKit::keepsNothingFromOneRunToTheNext,
            Fault.ONE_ROW, ConformanceKit::namesAnOutcomeForDegenerateData,
            Fault.NAN, ConformanceKit::takesMissingValuesIfItSaysSo,
            Fault.NO_WEIGHTS, ConformanceKit::usesWeightsIfItSaysSo,
            Fault.RANGE, ConformanceKit::runsOrRefusesAtTheEndsOfItsRanges,
            Fault.NO_CANCEL, ConformanceKit::stopsWhenCancelled,
            Fault.WRONG_SIZE, ConformanceKit::givesAResultForTypicalData);

    private static void check(Fault checkFor, Fault actual) {
        Centre algorithm = new Centre(actual);
        ConformanceKit kit = new ConformanceKit() {
            @Override
            protected Algorithm<?> algorithm() {
                return algorithm;
            }
        };
        try {
            CHECKS.get(checkFor).accept(kit);
        } finally {
            kit.closeTrials();
        }
    }

    static Set<Fault> faults() {
        return EnumSet.complementOf(EnumSet.of(Fault.NONE));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void findsTheFault(Fault fault) {
        check(fault, Fault.NONE);
        assertThatThrownBy(() -> check(fault, fault)).isInstanceOf(AssertionError.class);
    }
}
