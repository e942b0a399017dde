package org.polymine.plugin.sample;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Doubles;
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
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.Distribution;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Draws the rows that the methods after it learn from. A classifier's probabilities are then corrected by the ratio of
 * each class's share before and after (Saerens, Latinne and Decaestecker 2002, section 2.2).
 *
 * <p>Rows are drawn whole, and keep their weights. None is drawn twice: its copies would fall on both sides of the folds
 * by which the next method prunes or stops.
 */
@Component
public final class Sample implements Algorithm<Sample.Params> {
    private static final int STRATA_OF_A_NUMBER = 10;
    private static final int FEW_ROWS = 10;

    /** New rows are never left out. */
    public record Params(
            @Param(
                    help =
                            "random: any rows; stratified: the target keeps its shares; balanced: all classes get the same share.",
                    defaultValue = "stratified")
            Design method,

            @Param(
                    help =
                            "The size of the sample, as a share of the rows; a balanced one ends when the rarest class does.",
                    defaultValue = "0.5",
                    range = "(0, 1]")
            BigDecimal fraction,

            @Param(
                    help = "The size of the sample, or all rows if there are fewer.",
                    range = "[1, )",
                    insteadOf = "fraction")
            @Nullable
            Integer rows,

            @Param(
                    help = "Whether a classifier's probabilities are corrected back to the classes' true shares.",
                    defaultValue = "true")
            boolean correct) {}

    /** How the sample is shared out among the target's values. */
    public enum Design {
        RANDOM,
        STRATIFIED,
        BALANCED
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "sample",
                "Sample training rows",
                "Trains on a random, stratified or balanced sample, and corrects the probabilities afterwards.",
                MiningFunction.PREPARATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS,
                        Capability.TARGET),
                "M. Saerens, P. Latinne and C. Decaestecker, Adjusting the outputs of a classifier to new a priori probabilities, Neural Computation 14, 2002");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        context.checkCancelled();
        Field classes = input.schema()
                .target()
                .filter(target -> target.type() == FieldType.NOMINAL)
                .orElse(null);
        if (classes == null && params.method() == Design.BALANCED) {
            throw new RefusedException(
                    "method=balanced needs a target of classes. Name one (--target COL), or set method to stratified or random.");
        }
        int size = size(input.rows(), params);
        Strata strata = strata(input, params.method(), size);
        double[] claims =
                params.method() == Design.BALANCED ? strata.levelling(Weights.asRows(input.weights())) : strata.sizes();
        int[] drawn = strata.draw(
                params.method() == Design.BALANCED ? Math.min(size, strata.most(claims)) : size,
                claims,
                context.random(0));
        Selection selection = new Selection(Ints.of(drawn));
        Result result = classes == null
                ? Result.of("rows", selection)
                        .with("transform", new Transform(List.of()))
                        .withWarnings(List.of("The sample holds " + Phrases.count(drawn.length, "training row")
                                + ". With no target of classes, there is nothing to correct."))
                : withClasses(input, classes, selection, params.correct());
        return result.withFigure("sampled_rows", (long) drawn.length)
                .withWarnings(
                        drawn.length > size
                                ? List.of("The sample has " + Phrases.count(drawn.length, "row")
                                        + ", so that every class has one.")
                                : drawn.length < Math.min(size, FEW_ROWS * claims.length)
                                        ? List.of(
                                                "The balanced sample has only " + Phrases.count(drawn.length, "row")
                                                        + ", since the rarest class is so small. Give costs or a cutoff instead.")
                                        : List.of());
    }

    private static int size(int available, Params params) {
        Integer rows = params.rows();
        long size = rows != null
                ? Math.min(rows, available)
                : params.fraction()
                        .multiply(BigDecimal.valueOf(available))
                        .setScale(0, RoundingMode.HALF_UP)
                        .longValue();
        return (int) Math.max(1, size);
    }

    private static Strata strata(Table input, Design design, int size) {
        Field target = input.schema().target().orElse(null);
        if (target == null || design == Design.RANDOM) {
            return new Strata(new int[input.rows()], 1);
        } else if (target.type() == FieldType.NOMINAL) {
            return new Strata(
                    input.nominal(target.name()).toArray(), target.labels().size());
        }
        double[] values = input.quantity(target.name()).toDoubles();
        Bins bins = Bins.ofEqualWeight(
                target.type(), new Distribution(values, input.weights()), Math.min(size, STRATA_OF_A_NUMBER));
        return new Strata(bins.codes(values), bins.count());
    }

    private static Result withClasses(Table input, Field target, Selection selection, boolean correct) {
        int count = target.labels().size();
        Column.Nominal classes = input.nominal(target.name());
        double[] weights = input.weights();
        int[] drawn = selection.rows().toArray();
        double[] before = Weights.byCode(classes.toArray(), count, weights);
        double[] after = Weights.byCode(
                classes.select(drawn).toArray(),
                count,
                Arrays.stream(drawn).mapToDouble(row -> weights[row]).toArray());
        double total = Arrays.stream(before).sum();
        double sampled = Arrays.stream(after).sum();
        double[] factors = IntStream.range(0, count)
                .mapToDouble(label -> after[label] > 0 ? (before[label] / total) / (after[label] / sampled) : 1)
                .toArray();
        Report report = Listing.ofPositions(count)
                .text("class", target.labels()::get)
                .number("weight", label -> before[label])
                .number("share", label -> before[label] / total)
                .number("sampled_weight", label -> after[label])
                .number("sampled_share", label -> after[label] / sampled)
                .report();
        List<String> lost = IntStream.range(0, count)
                .filter(label -> before[label] > 0 && after[label] == 0)
                .mapToObj(target.labels()::get)
                .toList();
        return Result.of("classes", report)
                .with("rows", selection)
                .with(
                        "transform",
                        new Transform(
                                correct ? List.of(new Transform.Reweigh(target, Doubles.of(factors))) : List.of()))
                .withWarnings(
                        correct
                                ? List.of()
                                : List.of(
                                        "With correct=false, probabilities follow the sample's class shares, not the data's."))
                .withWarnings(
                        lost.isEmpty()
                                ? List.of()
                                : List.of("The sample has no row of " + Phrases.some(lost)
                                        + ". Set method=stratified to keep every class."));
    }
}
