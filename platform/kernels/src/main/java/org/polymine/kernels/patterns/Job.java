package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.AssociationRules;
import org.polymine.api.Baskets;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Result;
import org.polymine.kernels.progress.Progress;

/**
 * One run's baskets and settings.
 *
 * @param progress turns the share of a search that is done into that of the run
 */
record Job(
        Baskets baskets,
        Corpus corpus,
        PatternParams params,
        Constraints constraints,
        Context context,
        DoubleUnaryOperator progress) {
    /** This job for further searches, whose number is not known, so that its progress stays where it is. */
    Job pausedAt(double fraction) {
        return new Job(baskets, corpus, params, constraints, context, share -> fraction);
    }

    Progress stage(double from, double to) {
        return new Progress(context, progress.applyAsDouble(from), progress.applyAsDouble(to));
    }

    long total() {
        return corpus.census().total();
    }

    /** The count of the commonest item that is not barred. */
    long commonest() {
        return IntStream.range(0, corpus.census().labels())
                .filter(code -> !constraints.isBarred(code))
                .mapToLong(corpus.census()::count)
                .max()
                .orElse(0);
    }

    /** The user's {@code min-count}, in units of weight. */
    OptionalLong givenMinCount() {
        Long given = params.minCount();
        return given == null ? OptionalLong.empty() : OptionalLong.of(Thresholds.times(given, baskets.unit()));
    }

    int maxConsequent() {
        return Objects.requireNonNullElse(params.maxConsequent(), Integer.MAX_VALUE);
    }

    /** The sets of the user's kind and length that reach a count. */
    Query query(long minCount, ResultLimit limit) {
        int maxLength = Math.min(
                Objects.requireNonNullElse(params.maxLength(), Integer.MAX_VALUE),
                baskets.labels().size());
        return new Query(this, minCount, null, maxLength, params.kind(), params.rules(), limit);
    }

    /** {@code max-results}, for all that is reported. */
    ResultLimit limit() {
        return limit(params.maxResults());
    }

    ResultLimit limit(long most) {
        return new ResultLimit(most, ResultLimit.Counted.of(params), context);
    }

    /** A count of weight as a number of baskets. */
    BigDecimal inBaskets(long count) {
        return BigDecimal.valueOf(count).divide(BigDecimal.valueOf(baskets.unit()), MathContext.DECIMAL128);
    }

    /** The result, whose figure {@code min_count} is a number of baskets. */
    Result result(@Nullable Dataset rules, Dataset itemsets, long minCount, List<String> warnings) {
        Map<String, Knowledge> parts = new LinkedHashMap<>();
        if (rules != null) {
            parts.put("rules", new AssociationRules(total(), rules));
        }
        parts.put("itemsets", new Itemsets(total(), itemsets));
        Number figure = minCount % baskets.unit() == 0
                ? (Number) (minCount / baskets.unit())
                : (Number) inBaskets(minCount).doubleValue();
        return new Result(parts, Map.of("min_count", figure), warnings);
    }
}
