package org.polymine.plugin.discretize;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.Distribution;
import org.polymine.kernels.bins.EntropyCuts;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Turns quantities into intervals of equal width, of equal frequency, or by Fayyad and Irani's MDL criterion. It takes
 * one sort of each column.
 *
 * <p>The outer intervals are open, so new rows beyond the training range have a place.
 */
@Component
public final class Discretize implements Algorithm<Discretize.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help =
                            "width: equal steps; frequency: equal numbers of rows; mdl: cuts that tell the target's classes apart.",
                    defaultValue = "frequency")
            Cutting method,

            @Param(
                    help = "The most intervals for a column; mdl finds its own number.",
                    defaultValue = "5",
                    range = "[2, 1000]")
            int bins,

            @Param(help = ColumnChoice.HELP) @Nullable String columns) {}

    /** Where the cuts go. */
    public enum Cutting {
        WIDTH,
        FREQUENCY,
        MDL
    }

    private record Interval(Field field, String label, double weight) {}

    private record Fit(Field field, Bins bins, List<Interval> intervals) {
        boolean isUncut() {
            return bins.count() == 1;
        }

        Transform.Change change() {
            return isUncut() ? new Transform.Ignore(field) : new Transform.Bin(field, bins.cuts(), bins.labels());
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "discretize",
                "Cut numbers into intervals",
                "Turns numbers and dates into labelled intervals: of equal width, of equal frequency, or fitted to the classes.",
                MiningFunction.PREPARATION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS, Capability.TARGET),
                "U. M. Fayyad and K. B. Irani, Multi-interval discretization of continuous-valued attributes for classification learning, IJCAI 1993");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = ColumnChoice.quantities(input, params.columns());
        double[] weights = input.weights();
        BiFunction<FieldType, Distribution, Bins> cutter = switch (params.method()) {
            case WIDTH -> (type, values) -> Bins.ofEqualWidth(type, values, params.bins());
            case FREQUENCY -> (type, values) -> Bins.ofEqualWeight(type, values, params.bins());
            case MDL -> entropyCuts(input, context)::bins;
        };
        List<Fit> fits = context.parallel(fields.size(), index -> {
            Field field = fields.get(index);
            double[] values = input.quantity(field.name()).toDoubles();
            Bins bins = cutter.apply(field.type(), new Distribution(values, weights));
            double[] held = Weights.byCode(bins.codes(values), bins.count(), weights);
            List<String> labels = bins.labels();
            return new Fit(
                    field,
                    bins,
                    IntStream.range(0, held.length)
                            .mapToObj(bin -> new Interval(field, labels.get(bin), held[bin]))
                            .toList());
        });
        double total = Arrays.stream(weights).sum();
        Report intervals = new Listing<>(
                        fits.stream().flatMap(fit -> fit.intervals().stream()).toList())
                .text("column", interval -> interval.field().name())
                .text("interval", Interval::label)
                .number("weight", Interval::weight)
                .number("share", interval -> interval.weight() / total)
                .report();
        String cause =
                params.method() == Cutting.MDL ? "no cut that tells enough about the classes" : "fewer than two values";
        return Result.of("intervals", intervals)
                .with("transform", new Transform(fits.stream().map(Fit::change).toList()))
                .withWarnings(Phrases.about(
                        fits.stream().filter(Fit::isUncut).map(Fit::field).toList(),
                        "has " + cause + ", so it is ignored from here on.",
                        "have " + cause + ", so they are ignored from here on."));
    }

    private static EntropyCuts entropyCuts(Table input, Context context) {
        Field target = input.schema()
                .target()
                .filter(field -> field.type() == FieldType.NOMINAL)
                .orElseThrow(
                        () -> new RefusedException(
                                "method=mdl needs a target of classes. Name one (--target COL), or set method to frequency or width."));
        return new EntropyCuts(
                input.nominal(target.name()).toArray(), target.labels().size(), input.weights(), context);
    }
}
