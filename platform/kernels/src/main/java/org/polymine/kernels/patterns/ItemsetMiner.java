package org.polymine.kernels.patterns;

import org.polymine.api.Algorithm;
import org.polymine.api.Baskets;
import org.polymine.api.Context;
import org.polymine.api.Result;
import org.polymine.api.Table;

/**
 * What the itemset miners share: their parameters, and all that lies between a search and a result. A subclass is marked
 * {@code @Component(service = Algorithm.class)}.
 */
public abstract class ItemsetMiner implements Algorithm<PatternParams> {
    /** Takes in the baskets, to search them once or more. */
    protected abstract Corpus open(Baskets baskets, Context context);

    @Override
    public final Class<PatternParams> parameterType() {
        return PatternParams.class;
    }

    @Override
    public final Result run(Table input, PatternParams params, Context context) {
        return mine(Baskets.of(input), params, context);
    }

    @Override
    public final Result mine(Baskets baskets, PatternParams params, Context context) {
        // A mistyped item is refused before the baskets are read.
        Constraints constraints = new Constraints(params, baskets.labels());
        Job job = new Job(baskets, open(baskets, context), params, constraints, context, share -> share);
        Integer top = params.top();
        Result result = top == null ? new AllFindings(job).run() : new TopFindings(job.pausedAt(0), top).run();
        context.progress(1);
        return result;
    }
}
