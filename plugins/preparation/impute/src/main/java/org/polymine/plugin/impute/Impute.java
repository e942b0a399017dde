package org.polymine.plugin.impute;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.statistics.Moments;

/**
 * Fills each gap with a typical value of its column (Little and Rubin 2002, chapter 4): the mean or median of numbers,
 * or the most frequent label. Every input gets a value, since new rows may have gaps where the training rows had none.
 *
 * <p>Time is linear in the cells, plus a sort of each column for medians.
 *
 * <p>A row counts as many times as its weight. A column with no values at all cannot be filled, and is set aside.
 */
@Component
public final class Impute implements Algorithm<Impute.Params> {
    /** Labels need no setting. */
    public record Params(
            @Param(
                    help = "What fills a gap in a column of numbers; outliers move the median less.",
                    defaultValue = "mean")
            Statistic numeric) {}

    /** A typical number. */
    public enum Statistic {
        MEAN,
        MEDIAN
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "impute",
                "Fill missing values",
                "Fills gaps with each column's mean, median or most frequent label.",
                MiningFunction.PREPARATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "R. J. A. Little and D. B. Rubin, Statistical Analysis with Missing Data, 2nd edition, Wiley 2002");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = input.schema().withRole(Role.INPUT);
        double[] weights = input.weights();
        Progress progress = new Progress(context, 0, 1);
        List<Transform.Change> changes = context.parallel(fields.size(), index -> {
            Field field = fields.get(index);
            Optional<Transform.Change> fill = fill(field, input.column(field.name()), weights, params.numeric());
            progress.advance(1.0 / fields.size());
            return fill.orElse(new Transform.Ignore(field));
        });
        List<String> warnings = changes.stream()
                .filter(Transform.Ignore.class::isInstance)
                .map(change ->
                        "Column '" + change.field().name() + "' is wholly missing, so it is ignored from here on.")
                .toList();
        return Result.of("transform", new Transform(changes)).withWarnings(warnings);
    }

    private static Optional<Transform.Change> fill(Field field, Column column, double[] weights, Statistic statistic) {
        if (column instanceof Column.Nominal nominal) {
            return Typical.label(nominal, field.labels(), weights).map(label -> new Transform.FillLabel(field, label));
        }
        double[] values = ((Column.Quantity) column).toDoubles();
        Optional<Double> typical = switch (statistic) {
            case MEAN -> Moments.of(values, weights).map(Moments::mean);
            case MEDIAN -> Typical.median(values, weights);
        };
        return typical.map(value -> new Transform.FillNumber(field, value));
    }
}
