package org.polymine.plugin.selectfeatures;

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
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Ranks the inputs by what each alone tells about the target, and sets aside all but the best (Guyon and Elisseeff
 * 2003, section 2). It takes one sort of each column of numbers, and otherwise linear time.
 */
@Component
public final class SelectFeatures implements Algorithm<SelectFeatures.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(help = "What the inputs are ranked by.", defaultValue = "information-gain")
            Measure measure,

            @Param(help = "How many inputs to keep.", defaultValue = "10", range = "[1, )")
            int top,

            @Param(help = "Keep every input that scores at least this.", range = "[0, )", insteadOf = "top") @Nullable
            Double threshold) {}

    /** Each takes numbers and categories, as inputs and as the target. */
    public enum Measure {
        INFORMATION_GAIN,
        CHI_SQUARE,
        CORRELATION
    }

    private record Rating(Field field, boolean varies, double score) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "select-features",
                "Select inputs",
                "Ranks the inputs by what each tells about the target, and keeps the best.",
                MiningFunction.PREPARATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS,
                        Capability.TARGET),
                "I. Guyon and A. Elisseeff, An introduction to variable and feature selection, Journal of Machine Learning Research 3, 2003");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Field target = input.schema()
                .target()
                .orElseThrow(() -> new RefusedException(
                        "select-features needs a target without gaps to rank the inputs by. Name one (--target COL)."));
        Relevance relevance = new Relevance(Variable.of(input, target), input.weights(), context);
        List<Field> fields = input.schema().withRole(Role.INPUT);
        List<Rating> ratings = context.parallel(fields.size(), index -> {
            Variable variable = Variable.of(input, fields.get(index));
            boolean varies = variable.varies();
            return new Rating(fields.get(index), varies, varies ? relevance.score(variable, params.measure()) : 0);
        });
        List<Rating> ranked = ratings.stream()
                .sorted(Comparator.comparing(Rating::varies)
                        .thenComparingDouble(Rating::score)
                        .reversed())
                .toList();
        Double threshold = params.threshold();
        int kept = (int) ranked.stream()
                .filter(rating -> rating.varies() && (threshold == null || rating.score() >= threshold))
                .limit(threshold == null ? params.top() : ranked.size())
                .count();
        Report ranking = Listing.ofPositions(ranked.size())
                .whole("rank", rank -> rank + 1L)
                .text("column", rank -> ranked.get(rank).field().name())
                .number("score", rank -> ranked.get(rank).score())
                .flag("kept", rank -> rank < kept)
                .report();
        List<Transform.Change> changes = ranked.stream()
                .skip(kept)
                .<Transform.Change>map(rating -> new Transform.Ignore(rating.field()))
                .toList();
        return Result.of("ranking", ranking)
                .with("transform", new Transform(changes))
                .withFigure("kept", (long) kept)
                .withWarnings(warnings(ranked, kept));
    }

    private static List<String> warnings(List<Rating> ranked, int kept) {
        if (ranked.isEmpty() || !ranked.get(0).varies()) {
            return List.of("No input has two values, so none is kept.");
        } else if (kept == 0) {
            return List.of("No input is kept, since the best score is "
                    + Phrases.quantity(FieldType.NUMERIC, ranked.get(0).score()) + ". Lower the threshold.");
        }
        return kept == ranked.size()
                ? List.of("Every input is kept. Lower top, or raise the threshold, to leave some out.")
                : List.of();
    }
}
