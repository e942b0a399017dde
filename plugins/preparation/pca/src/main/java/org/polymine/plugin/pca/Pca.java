package org.polymine.plugin.pca;

import java.util.ArrayList;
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
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.prepare.NewNames;
import org.polymine.kernels.statistics.Moments;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Replaces quantities by their principal components (Hotelling 1933), the eigenvectors of their covariances or
 * correlations. Time is rows x columns squared, plus columns cubed; it holds one more copy of the columns.
 */
@Component
public final class Pca implements Algorithm<Pca.Params> {
    private static final int MAX_COLUMNS = 2_000;

    /** Unscaled deviations within this factor of 1 can be squared and added. */
    private static final double MAX_SIZE = 1e140;

    private static final double TIE = 1e-12;

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "Keep the fewest components that hold this share of the variance.",
                    defaultValue = "0.95",
                    range = "(0, 1]")
            double variance,

            @Param(help = "How many components to keep.", range = "[1, )", insteadOf = "variance") @Nullable
            Integer components,

            @Param(
                    help = "Whether each column is first divided by its deviation, so that units do not matter.",
                    defaultValue = "standard")
            Scale scale,

            @Param(help = ColumnChoice.HELP) @Nullable String columns) {}

    /** Correlations, or covariances. */
    public enum Scale {
        STANDARD,
        NONE
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "pca",
                "Principal components",
                "Replaces columns of numbers by fewer uncorrelated ones that hold most of their variance.",
                MiningFunction.PREPARATION,
                // It asks for the categories only to keep clear of their names.
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "H. Hotelling, Analysis of a complex of statistical variables into principal components, Journal of Educational Psychology 24, 1933");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = ColumnChoice.quantities(input, params.columns());
        if (fields.size() > MAX_COLUMNS) {
            throw new RefusedException("pca takes at most " + Phrases.count(MAX_COLUMNS, "column") + ", but is given "
                    + fields.size() + ". Name fewer in columns, or prepare the data with select-features.");
        }
        double[] weights = input.weights();
        List<Spectrum.Source> sources = new ArrayList<>();
        List<Field> idle = new ArrayList<>();
        for (Field field : fields) {
            context.checkCancelled();
            Moments.of(input.quantity(field.name()).toDoubles(), weights)
                    .filter(moments -> moments.deviation() > 0)
                    .ifPresentOrElse(
                            moments -> sources.add(source(field, moments, params.scale())), () -> idle.add(field));
        }
        List<Spectrum.Axis> axes = Spectrum.of(input, sources, context);
        double total = axes.stream().mapToDouble(Spectrum.Axis::variance).sum();
        double[] cumulative =
                axes.stream().mapToDouble(axis -> axis.variance() / total).toArray();
        for (int index = 1; index < cumulative.length; index++) {
            cumulative[index] += cumulative[index - 1];
        }
        Integer asked = params.components();
        int wanted = asked != null
                ? asked
                : params.variance() == 1
                        ? axes.size()
                        : 1
                                + (int) Arrays.stream(cumulative)
                                        .filter(share -> share < params.variance() - TIE)
                                        .count();
        int kept = Math.min(wanted, axes.size());

        NewNames fresh = new NewNames(input.schema());
        List<String> names = IntStream.rangeClosed(1, axes.size())
                .mapToObj(number -> fresh.claim("pc" + number))
                .toList();
        Listing<Integer> loadings = Listing.ofPositions(sources.size())
                .text("column", index -> sources.get(index).field().name());
        List<Transform.Change> changes = new ArrayList<>();
        for (int index = 0; index < kept; index++) {
            loadings.number(names.get(index), axes.get(index).loadings()::get);
            changes.add(component(names.get(index), axes.get(index), sources));
        }
        fields.forEach(field -> changes.add(new Transform.Ignore(field)));
        Report variances = Listing.ofPositions(axes.size())
                .text("component", names::get)
                .number("variance", index -> axes.get(index).variance())
                .number("share", index -> axes.get(index).variance() / total)
                .number("cumulative_share", index -> Math.min(1, cumulative[index]))
                .flag("kept", index -> index < kept)
                .report();
        return Result.of("variances", variances)
                .with("loadings", loadings.report())
                .with("transform", new Transform(changes))
                .withFigure("components", (long) kept)
                .withWarnings(Phrases.about(
                        idle,
                        "has fewer than two values, so it is in no component.",
                        "have fewer than two values, so they are in no component."))
                .withWarnings(shortfall(kept, wanted));
    }

    private static Spectrum.Source source(Field field, Moments moments, Scale scale) {
        double limit = scale == Scale.NONE ? MAX_SIZE : MAX_SIZE * MAX_SIZE;
        if (moments.range() > limit || moments.deviation() < 1 / limit) {
            throw new RefusedException("The values of '" + field.name() + "' lie too "
                    + (moments.range() > limit ? "far apart" : "close together") + " to compute with. Change their unit"
                    + (scale == Scale.NONE ? ", or set scale=standard." : "."));
        }
        return new Spectrum.Source(field, moments.mean(), scale == Scale.NONE ? 1 : moments.deviation());
    }

    private static Transform.Change component(String name, Spectrum.Axis axis, List<Spectrum.Source> sources) {
        return new Transform.Combine(
                Field.of(name, FieldType.NUMERIC),
                sources.stream().map(Spectrum.Source::field).toList(),
                Doubles.of(sources.stream().mapToDouble(Spectrum.Source::centre).toArray()),
                Doubles.of(IntStream.range(0, sources.size())
                        .mapToDouble(index ->
                                axis.loadings().get(index) / sources.get(index).scale())
                        .toArray()));
    }

    private static List<String> shortfall(int kept, int wanted) {
        if (kept == 0) {
            return List.of("There are no components, since no input holds numbers that vary.");
        }
        return kept < wanted
                ? List.of("The rows vary in only " + Phrases.count(kept, "direction")
                        + ", so there are no more components than that.")
                : List.of();
    }
}
