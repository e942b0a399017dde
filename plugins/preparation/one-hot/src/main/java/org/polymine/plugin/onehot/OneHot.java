package org.polymine.plugin.onehot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.Ints;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.prepare.NewNames;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Replaces a column of categories by a column of ones and zeros for each of its labels (Suits 1957). Fitting is linear
 * in the cells; the prepared table takes eight bytes for each row and indicator.
 */
@Component
public final class OneHot implements Algorithm<OneHot.Params> {
    private static final long MAX_CELLS = 250_000_000;

    /** Labels are ranked by the weight of their rows. */
    public record Params(
            @Param(
                    help = "The most labels of one column that get an indicator; the commonest do.",
                    defaultValue = "100",
                    range = "[1, )")
            int maxLabels,

            @Param(
                    help = "Whether the commonest label goes without an indicator, as the base of a regression.",
                    defaultValue = "false")
            boolean dropCommonest,

            @Param(help = ColumnChoice.HELP) @Nullable String columns) {}

    private record Indicator(String name, Field source, int code, double weight) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "one-hot",
                "Indicator columns",
                "Turns each column of categories into columns of ones and zeros, one for each label.",
                MiningFunction.PREPARATION,
                // It asks for the numbers only to keep clear of their names.
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "D. B. Suits, Use of dummy variables in regression equations, Journal of the American Statistical Association 52, 1957");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        double[] weights = input.weights();
        NewNames names = new NewNames(input.schema());
        List<Transform.Change> changes = new ArrayList<>();
        List<Indicator> all = new ArrayList<>();
        List<Field> idle = new ArrayList<>();
        List<Field> capped = new ArrayList<>();
        for (Field field : ColumnChoice.categories(input, params.columns())) {
            context.checkCancelled();
            double[] held = Weights.byCode(
                    input.nominal(field.name()).toArray(), field.labels().size(), weights);
            List<Integer> ranked = Weights.commonestFirst(field.labels(), held);
            if (ranked.size() < 2) {
                idle.add(field);
                changes.add(new Transform.Ignore(field));
                continue;
            }
            List<Integer> wanted = ranked.subList(params.dropCommonest() ? 1 : 0, ranked.size());
            if (wanted.size() > params.maxLabels()) {
                capped.add(field);
            }
            List<Indicator> own = wanted.stream()
                    .limit(params.maxLabels())
                    .sorted(Comparator.comparing(field.labels()::get))
                    .map(code -> new Indicator(
                            names.claim(field.name() + "_" + field.labels().get(code)), field, code, held[code]))
                    .toList();
            all.addAll(own);
            changes.add(new Transform.Indicate(
                    field,
                    Ints.of(own.stream().mapToInt(Indicator::code).toArray()),
                    own.stream().map(Indicator::name).toList()));
        }
        if ((long) all.size() * input.rows() > MAX_CELLS) {
            throw new RefusedException(Phrases.count(all.size(), "indicator") + " for "
                    + Phrases.count(input.rows(), "row") + " are more than the limit of "
                    + Phrases.count(MAX_CELLS, "cell") + ". Lower max-labels, or name fewer columns.");
        }
        String rest = " more labels than max-labels, so the rarer ones get no indicator and read as all zeros.";
        return Result.of("indicators", report(all))
                .with("transform", new Transform(changes))
                .withWarnings(
                        changes.isEmpty() ? List.of("No input holds categories, so nothing is changed.") : List.of())
                .withWarnings(Phrases.about(
                        idle,
                        "has fewer than two values, so it is ignored from here on.",
                        "have fewer than two values, so they are ignored from here on."))
                .withWarnings(Phrases.about(capped, "has" + rest, "have" + rest));
    }

    private static Report report(List<Indicator> indicators) {
        return new Listing<>(indicators)
                .text("indicator", Indicator::name)
                .text("column", indicator -> indicator.source().name())
                .text("label", indicator -> indicator.source().labels().get(indicator.code()))
                .number("weight", Indicator::weight)
                .report();
    }
}
