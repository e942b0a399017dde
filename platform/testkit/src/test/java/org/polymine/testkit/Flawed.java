package org.polymine.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Opaque;
import org.polymine.api.Param;
import org.polymine.api.Predictor;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;

/** Counts the classes of each colour, with the fault that its jar's {@code fault.txt} names. */
public final class Flawed implements Algorithm<Flawed.Params> {
    /** The name of the thread that it may leave, by which the test ends it. */
    static final String STRAY = "stray thread of a plugin";

    private final Fault fault;
    private double runs;
    private double[] lastCounts;

    public record Params(
            @Param(help = "A divisor.", defaultValue = "1", range = "[0, 5]")
            int divisor) {}

    public Flawed() throws IOException {
        fault = faultOfJar();
    }

    static Fault faultOfJar() throws IOException {
        try (InputStream name = Flawed.class.getResourceAsStream("/fault.txt")) {
            return Fault.valueOf(new String(name.readAllBytes(), UTF_8));
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "flawed",
                "Flawed",
                "Counts.",
                MiningFunction.CLASSIFICATION,
                EnumSet.allOf(Capability.class),
                fault == Fault.NO_CITATION ? "" : "Folklore.");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        if (input.schema().find("colour").isEmpty()) {
            throw new RefusedException("It needs a colour.");
        }
        Field target = input.schema().field("grade");
        Column.Nominal colours = fault == Fault.READS_BY_POSITION
                ? (Column.Nominal) input.columns().get(2)
                : input.nominal("colour");
        double[] weights = input.weights();
        double[] counts = new double[9];
        for (int row = 0; row < input.rows(); row++) {
            check(context);
            if (fault == Fault.TRIPS_ON_GAPS || !colours.isMissing(row)) {
                counts[3 * colours.code(row) + input.nominal("grade").code(row)] +=
                        fault == Fault.IGNORES_WEIGHTS ? 1 : weights[row];
            }
        }
        counts[0] += switch (fault) {
            case NEEDS_TWO_ROWS -> weights[1];
            case DIVIDES_BY_PARAMETER -> Math.floorDiv(1, params.divisor());
            case DEPENDS_ON_THREADS -> context.threads();
            case KEEPS_STATE -> runs++;
            case NEEDS_THE_TEST_CLASS_PATH ->
                org.assertj.core.util.Lists.list(1).size();
            default -> 0;
        };
        if (fault == Fault.LEAVES_A_THREAD) {
            new Thread(Flawed::waitForInterrupt, STRAY).start();
        }
        lastCounts = counts;
        ByteBuffer bytes = ByteBuffer.allocate(8 * counts.length);
        bytes.asDoubleBuffer().put(counts);
        return Result.of("model", new Opaque(input.schema().withRole(Role.INPUT), target, 1, bytes.array()));
    }

    private static void waitForInterrupt() {
        while (!Thread.interrupted()) {
            java.util.concurrent.locks.LockSupport.park();
        }
    }

    private void check(Context context) {
        try {
            if (fault != Fault.NEVER_CHECKS) {
                context.checkCancelled();
            }
        } catch (CancellationException cancelled) {
            if (fault != Fault.SWALLOWS_CANCEL) {
                throw cancelled;
            }
        }
    }

    @Override
    public Predictor open(Opaque model) {
        double[] saved = new double[9];
        ByteBuffer.wrap(model.bytes()).asDoubleBuffer().get(saved);
        double[] counts = fault == Fault.MODEL_IN_A_FIELD ? requireNonNullElse(lastCounts, new double[9]) : saved;
        return new Predictor() {
            @Override
            public double[][] predict(Table rows, Context context) {
                return IntStream.range(0, rows.rows())
                        .mapToObj(row -> weights(counts, rows, row))
                        .toArray(double[][]::new);
            }

            @Override
            public List<List<String>> reasons(Table rows, int count, Context context) {
                return fault == Fault.EXPLAINS_ONE_ROW ? List.of(List.of("why not")) : List.of();
            }
        };
    }

    private double[] weights(double[] counts, Table rows, int row) {
        int colour = rows.nominal("colour").code(row);
        if (colour < 0 && fault != Fault.INDEXES_BY_MISSING_CODE) {
            return new double[] {1, 1, 1};
        }
        double[] weights = new double[3];
        Arrays.setAll(weights, label -> 1 + counts[3 * colour + label]);
        switch (fault) {
            case WORSE_THAN_GUESSING -> Arrays.setAll(weights, label -> 1 / weights[label]);
            case SCORES_GAPS_AS_NAN ->
                weights[0] += Math.abs(rows.quantity("length").number(row));
            case DEPENDS_ON_BATCH -> weights[0] += 1.0 / rows.rows();
            default -> {}
        }
        return weights;
    }
}
