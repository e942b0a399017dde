package org.polymine.plugin.knn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Opaque;
import org.polymine.api.Param;
import org.polymine.api.Predictor;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.words.Sheet;

/**
 * The k nearest neighbours (Cover and Hart 1967), with equal votes or votes by inverse distance (Dudani 1976). All cases
 * that tie at the k-th distance vote, so the order of the rows does not matter.
 *
 * <p>The model holds the distinct training rows. A search takes time in log rows for a few columns, and tends to rows x
 * columns for many.
 */
@Component
public final class Knn implements Algorithm<Knn.Params> {
    private static final long MAX_CELLS = 10_000_000;

    /** Past this many columns the index saves little, and scoring all rows is quadratic. */
    private static final int MANY_COLUMNS = 25;

    private static final int MAX_ROWS_OF_MANY_COLUMNS = 50_000;

    /** How much a neighbour's vote counts. */
    public enum Votes {
        EQUAL,
        DISTANCE
    }

    /** What differences between numbers are divided by. */
    public enum Scale {
        STANDARD,
        RANGE,
        NONE
    }

    /** A row counts as many times as its weight, also towards k. */
    public record Params(
            @Param(
                    help = "How many of the nearest rows vote.",
                    defaultValue = "5",
                    range = "[1, 1000]",
                    search = {"1", "15"})
            int k,

            @Param(
                    help = "Whether votes are equal, or count by one over the distance.",
                    defaultValue = "equal",
                    search = "distance")
            Votes weights,

            @Param(
                    help =
                            "What differences between numbers are divided by: the column's deviation (standard), its range, or nothing.",
                    defaultValue = "standard")
            Scale scale) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "knn",
                "Nearest neighbours",
                "Predicts from the most similar training rows, and can show them as its reasons.",
                MiningFunction.PREDICTION,
                Stream.concat(Training.CAPABILITIES.stream(), Stream.of(Capability.DISTANCES))
                        .collect(Collectors.toSet()),
                "T. M. Cover and P. E. Hart, Nearest neighbor pattern classification, IEEE Transactions on Information Theory 13, 1967");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Training data = new Training(input);
        int[] used =
                IntStream.range(0, data.inputs().size()).filter(data::varies).toArray();
        if (data.rows() * (used.length + 2L) > MAX_CELLS
                || (used.length > MANY_COLUMNS && data.rows() > MAX_ROWS_OF_MANY_COLUMNS)) {
            throw new RefusedException(
                    "knn takes at most 10 million cells, and with more than 25 columns at most 50,000 rows, but the data has "
                            + data.rows() + " rows of " + used.length
                            + " columns. Use a sample or fewer columns, or another method.");
        }
        List<Axis> axes = Arrays.stream(used)
                .mapToObj(index -> Axis.of(data, index, params.scale()))
                .toList();
        Cases cases = Cases.of(data, axes, context);
        Memory memory = new Memory(params.k(), params.weights() == Votes.DISTANCE, cases);
        Opaque model = new Opaque(data.inputs(), data.target(), Memory.FORMAT, memory.toBytes());
        Result result = axes.isEmpty()
                ? Result.of("model", model)
                : Result.of("distance", describe(data, axes)).with("model", model);
        return result.withFigure("cases", cases.size())
                .withWarnings(data.idleWarning(index -> Arrays.binarySearch(used, index) < 0))
                .withWarnings(
                        params.k() < data.totalWeight()
                                ? List.of()
                                : List.of(
                                        "There are no more rows than k, so all of them vote on every prediction. Lower k."));
    }

    private static Report describe(Training data, List<Axis> axes) {
        Sheet sheet = new Sheet().text("column", "compared_by").number("divided_by");
        for (Axis axis : axes) {
            sheet.add(
                    data.inputs().get(axis.input()).name(),
                    axis.nominal() ? "same or not" : "difference",
                    axis.nominal() ? Double.NaN : 1 / axis.factor());
        }
        return sheet.report();
    }

    @Override
    public Predictor open(Opaque model) {
        if (model.format() != Memory.FORMAT) {
            throw new RefusedException(
                    "This knn model was stored by a later version of the plugin. Install that version, or train again.");
        }
        return new Voting(model, Memory.fromBytes(model.bytes()));
    }
}
