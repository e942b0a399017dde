package org.polymine.kernels.patterns;

import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.progress.Progress;

/** One search for itemsets, all of which meet the job's constraints. */
public final class Query {
    private final Job job;
    private final long minCount;
    private final @Nullable LongUnaryOperator minCountByConsequent;
    private final int maxLength;
    private final Kind kind;
    private final boolean subsets;
    private final ResultLimit limit;

    /**
     * @param minCountByConsequent for rules with one item on the right: the count that a set needs, given that item's
     *     count. It never falls as that rises. Sets that fall short of it may be left out.
     */
    Query(
            Job job,
            long minCount,
            @Nullable LongUnaryOperator minCountByConsequent,
            int maxLength,
            Kind kind,
            boolean subsets,
            ResultLimit limit) {
        this.job = job;
        this.minCount = minCount;
        this.minCountByConsequent = minCountByConsequent;
        this.maxLength = maxLength;
        this.kind = kind;
        this.subsets = subsets;
        this.limit = limit;
    }

    /** Whether the receiver will count subsets of the sets. */
    public boolean subsets() {
        return subsets;
    }

    public ResultLimit limit() {
        return limit;
    }

    /** A stage of this search. */
    public Progress progress(double from, double to) {
        return job.stage(from, to);
    }

    /** The frequent sets from which this query's answer can be picked, held to another limit. */
    public Query asFrequent(ResultLimit other) {
        // Whether a set is closed or maximal shows only in the sets one item longer.
        int length = kind == Kind.FREQUENT ? maxLength : maxLength + 1;
        return new Query(job, minCount, minCountByConsequent, length, Kind.FREQUENT, false, other);
    }

    Query with(Kind otherKind, int otherLength, boolean withSubsets) {
        return new Query(job, minCount, minCountByConsequent, otherLength, otherKind, withSubsets, limit);
    }

    Query withMinCountByConsequent(LongUnaryOperator needed) {
        return new Query(job, minCount, needed, maxLength, kind, subsets, limit);
    }

    Job job() {
        return job;
    }

    Context context() {
        return job.context();
    }

    long minCount() {
        return minCount;
    }

    @Nullable
    LongUnaryOperator minCountByConsequent() {
        return minCountByConsequent;
    }

    int maxLength() {
        return maxLength;
    }

    Kind kind() {
        return kind;
    }
}
