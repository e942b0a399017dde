package org.polymine.plugin.normalize;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.bins.Distribution;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.statistics.Moments;
import org.polymine.kernels.words.Phrases;

/**
 * Subtracts a centre from each quantity and divides by a spread (Han, Kamber and Pei 2011, section 3.5.2). Time is
 * linear in the cells, plus a sort of each column for quartiles.
 *
 * <p>A constant column is only centred, so that rounding noise is not scaled up to signal.
 */
@Component
public final class Normalize implements Algorithm<Normalize.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help =
                            "standard: by mean and deviation; range: from 0 to 1; robust: by median and interquartile range.",
                    defaultValue = "standard")
            Scaling method,

            @Param(help = "What the squares are divided by for the deviation.", defaultValue = "n-1")
            Divisor divisor,

            @Param(help = ColumnChoice.HELP) @Nullable String columns) {}

    /** A centre and a spread. */
    public enum Scaling {
        STANDARD,
        RANGE,
        ROBUST
    }

    /** Of a sample, or of a whole population. */
    public enum Divisor {
        N_1,
        N
    }

    private record Fit(Field field, double centre, double spread) {
        boolean isEmpty() {
            return Double.isNaN(centre);
        }

        Transform.Change change() {
            return isEmpty()
                    ? new Transform.Ignore(field)
                    : new Transform.Rescale(field, centre, spread > 0 ? spread : 1);
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "normalize",
                "Normalise numbers",
                "Puts columns of numbers on one scale: by deviation, by range or by quartiles.",
                MiningFunction.PREPARATION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS),
                "J. Han, M. Kamber and J. Pei, Data Mining: Concepts and Techniques, 3rd edition, Morgan Kaufmann 2011");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = ColumnChoice.quantities(input, params.columns());
        double[] weights = input.weights();
        List<Fit> fits = context.parallel(fields.size(), index -> {
            Field field = fields.get(index);
            return fit(field, input.quantity(field.name()).toDoubles(), weights, params);
        });
        return Result.of(
                        "transform",
                        new Transform(fits.stream().map(Fit::change).toList()))
                .withWarnings(Phrases.about(
                        fits.stream().filter(Fit::isEmpty).map(Fit::field).toList(),
                        "is wholly missing, so it is ignored from here on.",
                        "are wholly missing, so they are ignored from here on."))
                .withWarnings(Phrases.about(
                        fits.stream()
                                .filter(fit -> fit.spread() == 0)
                                .map(Fit::field)
                                .toList(),
                        "is constant, so it is only centred.",
                        "are constant, so they are only centred."));
    }

    private static Fit fit(Field field, double[] values, double[] weights, Params params) {
        Moments moments = Moments.of(values, weights).orElse(null);
        if (moments == null) {
            return new Fit(field, Double.NaN, Double.NaN);
        } else if (Double.isInfinite(moments.range())) {
            throw new RefusedException("The values of '" + field.name()
                    + "' lie too far apart to subtract. Divide them by a constant first.");
        }
        double deviation = moments.deviation() * (params.divisor() == Divisor.N ? toPopulation(values, weights) : 1);
        return switch (params.method()) {
            case STANDARD -> new Fit(field, moments.mean(), deviation);
            case RANGE ->
                new Fit(
                        field,
                        Arrays.stream(values)
                                .filter(value -> !Double.isNaN(value))
                                .min()
                                .orElseThrow(),
                        moments.range());
            case ROBUST -> {
                Distribution distribution = new Distribution(values, weights);
                double between = distribution.quantile(0.75) - distribution.quantile(0.25);
                // A column that is mostly one value has equal quartiles, yet needs a scale as much as any.
                yield new Fit(field, distribution.quantile(0.5), between > 0 ? between : deviation);
            }
        };
    }

    private static double toPopulation(double[] values, double[] weights) {
        double[] known = IntStream.range(0, values.length)
                .filter(row -> !Double.isNaN(values[row]))
                .mapToDouble(row -> weights[row])
                .toArray();
        return Math.sqrt(1 - 1 / Math.max(known.length, Arrays.stream(known).sum()));
    }
}
