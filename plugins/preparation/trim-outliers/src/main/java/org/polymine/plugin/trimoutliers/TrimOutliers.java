package org.polymine.plugin.trimoutliers;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Ints;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Selection;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Sets fences round each column's ordinary values (Tukey 1977), and either moves the values beyond them onto the fence
 * or leaves out their training rows. It takes one sort of each column.
 */
@Component
public final class TrimOutliers implements Algorithm<TrimOutliers.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "clip: move a value onto its fence; drop: leave out its row, in training only.",
                    defaultValue = "clip")
            Action action,

            @Param(help = "What the fences are measured from.", defaultValue = "quartiles")
            Basis method,

            @Param(
                    help = "For quartiles: how many interquartile ranges beyond them the fences stand.",
                    defaultValue = "1.5",
                    range = "[0, 100]")
            double ranges,

            @Param(
                    help = "For deviations: how many from the mean the fences stand.",
                    defaultValue = "3",
                    range = "(0, 100]")
            double deviations,

            @Param(
                    help = "For quantiles: the share of the rows beyond each fence.",
                    defaultValue = "0.01",
                    range = "[0, 0.5)")
            double tail,

            @Param(help = "The columns to work on, with commas between; by default, all numbers but no dates.")
            @Nullable
            String columns) {}

    /** What happens to an outlier. */
    public enum Action {
        CLIP,
        DROP
    }

    /** What makes a value an outlier. */
    public enum Basis {
        QUARTILES,
        DEVIATIONS,
        QUANTILES
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "trim-outliers",
                "Trim outliers",
                "Clips extreme numbers, or leaves their rows out of training.",
                MiningFunction.PREPARATION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS),
                "J. W. Tukey, Exploratory Data Analysis, Addison-Wesley 1977");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        // Clipping makes a date a plain number, so a date must be asked for.
        boolean named = !requireNonNullElse(params.columns(), "").isBlank();
        List<Field> fields = ColumnChoice.quantities(input, params.columns()).stream()
                .filter(field -> named || field.type() == FieldType.NUMERIC || field.type() == FieldType.WHOLE)
                .toList();
        double[] weights = input.weights();
        List<Optional<Fences>> found = context.parallel(
                fields.size(),
                index -> Fences.of(
                        fields.get(index),
                        input.quantity(fields.get(index).name()).toDoubles(),
                        weights,
                        params));
        List<Fences> fences = found.stream().flatMap(Optional::stream).toList();
        Report report = new Listing<>(fences)
                .text("column", fence -> fence.field().name())
                .number("low", Fences::low)
                .number("high", Fences::high)
                .whole("rows_below", Fences::below)
                .whole("rows_above", Fences::above)
                .report();
        String cause = " mostly one value, or at most two in all, and so no fences.";
        Result result = Result.of("fences", report)
                .withWarnings(fields.isEmpty() ? List.of("No input holds numbers, so nothing is changed.") : List.of())
                .withWarnings(Phrases.about(
                        IntStream.range(0, fields.size())
                                .filter(index -> found.get(index).isEmpty())
                                .mapToObj(fields::get)
                                .toList(),
                        "has" + cause,
                        "have" + cause));
        if (params.action() == Action.CLIP) {
            return result.with(
                    "transform",
                    new Transform(fences.stream()
                            .<Transform.Change>map(
                                    fence -> new Transform.Clip(fence.field(), fence.low(), fence.high()))
                            .toList()));
        }
        int[] kept = ordinaryRows(input, fences);
        long dropped = (long) input.rows() - kept.length;
        return result.with("rows", new Selection(Ints.of(kept)))
                .with("transform", new Transform(List.of()))
                .withFigure("dropped_rows", dropped)
                .withWarnings(List.of("Left out " + Phrases.count(dropped, "training row")
                        + " with an outlier. New rows are neither left out nor changed."));
    }

    private static int[] ordinaryRows(Table input, List<Fences> fences) {
        int[] kept = IntStream.range(0, input.rows()).toArray();
        for (Fences fence : fences) {
            Column.Quantity values = input.quantity(fence.field().name());
            kept = Arrays.stream(kept)
                    .filter(row -> !fence.excludes(values.number(row)))
                    .toArray();
        }
        if (kept.length == 0) {
            throw new RefusedException(
                    "Every row has an outlier in some column. Widen the fences, name fewer columns, or set action=clip.");
        }
        return kept;
    }
}
