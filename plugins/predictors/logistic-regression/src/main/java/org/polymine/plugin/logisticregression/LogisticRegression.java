package org.polymine.plugin.logisticregression;

import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Network;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Term;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.linear.LogLoss;
import org.polymine.kernels.linear.LogisticFit;

/**
 * Logistic regression by maximum likelihood, multinomial for more than two classes, with an optional ridge penalty (le
 * Cessie and van Houwelingen 1992). Where the classes can be separated no finite estimate exists (Albert and Anderson
 * 1984); the result then says so, and uses a penalty.
 *
 * <p>With no penalty a step takes time in rows x (columns x classes) squared; with one, in rows x columns x classes.
 */
@Component
public final class LogisticRegression implements Algorithm<LogisticRegression.Params> {
    /** A normal prior with a deviation of 1 on each standardised slope. */
    static final int FALLBACK_PENALTY = 1;

    /** Which slopes the penalty is charged on. */
    public enum Scale {
        STANDARD,
        NONE
    }

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help =
                            "A ridge penalty: this times half the sum of the squared slopes is added to the summed log loss.",
                    defaultValue = "0",
                    range = "[0, 1000000000]",
                    search = {"1", "10"})
            double penalty,

            @Param(
                    help =
                            "Whether the penalty is on the slopes of standardised numbers, or of the numbers as they are (none).",
                    defaultValue = "standard",
                    advanced = true)
            Scale scale) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "logistic-regression",
                "Logistic regression",
                "Predicts class probabilities, and gives the odds ratio of each input with a test of it.",
                MiningFunction.CLASSIFICATION,
                Training.CAPABILITIES,
                "D. R. Cox, The regression analysis of binary sequences, Journal of the Royal Statistical Society B 20, 1958");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Terms terms = new Terms(new Training(input), Terms.Coding.CONTRASTS, 1, context);
        return fit(terms, params, context).withWarnings(terms.warnings());
    }

    private static Result fit(Terms terms, Params params, Context context) {
        Training data = terms.data();
        if (data.classCount() == 1) {
            return Result.of("network", data.network(List.of(), List.of(), List.of(Network.Unit.dense(0))))
                    .withWarnings(List.of("All rows have the same class, so there are no odds to estimate."));
        }
        Design design = new Encoder(terms).design(context);
        if (params.penalty() > 0) {
            return penalised(terms, design, params, context);
        }
        MaximumLikelihood.Attempt attempt = new MaximumLikelihood(terms, design, context).attempt();
        if (attempt instanceof MaximumLikelihood.Obstacle obstacle) {
            return penalised(terms, design, new Params(FALLBACK_PENALTY, params.scale()), context)
                    .withFigure("converged", 0)
                    .withWarnings(
                            List.of(
                                    obstacle.reason() + " The model uses penalty=" + FALLBACK_PENALTY
                                            + " instead, which shrinks the coefficients and gives no p-values. Set penalty to choose another."));
        }
        return ((MaximumLikelihood.Found) attempt).result();
    }

    private static Result penalised(Terms terms, Design design, Params params, Context context) {
        Training data = terms.data();
        double[] penalties = LogLoss.ridge(design, params.penalty());
        for (int term = 1; term < penalties.length; term++) {
            if (params.scale() == Scale.NONE && terms.get(term) instanceof Term.Power power) {
                penalties[term] = Math.max(1e-100, Math.min(1e100, penalties[term] / power.scale() / power.scale()));
            }
        }
        LogisticFit fit = new LogisticFit(new LogLoss(design, data.classes(), data.weights(), penalties), context);
        Estimates estimates = new Estimates(
                terms,
                IntStream.range(0, data.classCount())
                        .mapToObj(fit::coefficients)
                        .toList());
        boolean converged = fit.ending() == LogisticFit.Ending.CONVERGED;
        return estimates
                .result(estimates.untested(), fit.logLikelihood())
                .withFigure("penalty", params.penalty())
                .withFigure("converged", converged ? 1 : 0)
                .withWarnings(converged ? List.of() : List.of("The penalised fit did not converge. Raise penalty."));
    }
}
