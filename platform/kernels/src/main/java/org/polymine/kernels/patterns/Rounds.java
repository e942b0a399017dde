package org.polymine.kernels.patterns;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.LongFunction;
import org.polymine.kernels.patterns.Finding.Figures;

/** The searches of a run for the top few. A search that passes its limit leaves no trace, so the threads change nothing. */
final class Rounds {
    /** A rule that is weighed and dropped costs far less than one that is written. */
    private static final int RULES_FOR_EACH_RESULT = 10;

    private final Job job;
    private final Leaders leaders;
    private final int maxConsequent;
    private final AtomicReference<Confidence> bestRejected = new AtomicReference<>(Confidence.NONE);

    Rounds(Job job, Leaders leaders, int maxConsequent) {
        this.job = job;
        this.leaders = leaders;
        this.maxConsequent = maxConsequent;
    }

    Leaders leaders() {
        return leaders;
    }

    int maxConsequent() {
        return maxConsequent;
    }

    /** Meaningful only while there are no leaders. */
    Confidence bestRejected() {
        return requireNonNull(bestRejected.get());
    }

    /** Offers the leaders every itemset that answers a query, or every rule from those. */
    void run(Query query) {
        Leaders found = leaders.challengers();
        ResultLimit weighed = job.limit(Thresholds.times(job.params().maxResults(), RULES_FOR_EACH_RESULT));
        job.corpus().find(query, (section, split) -> new Contest(split, weighed, found));
        leaders.addAll(found);
    }

    /** Whether a query keeps to its limit; its sets are only counted. */
    static boolean fits(Query query) {
        return refusal(query).isEmpty();
    }

    private static Optional<ResultLimit.Exceeded> refusal(Query query) {
        try {
            query.job().corpus().find(query.with(query.kind(), query.maxLength(), false), (section, split) ->
                    (codes, length, count) -> {});
            return Optional.empty();
        } catch (ResultLimit.Exceeded tooMany) {
            return Optional.of(tooMany);
        }
    }

    /** The lowest level from {@code least} on whose query keeps to its limit, as that of {@code fitting} does. */
    static long lowestThatFits(long least, long fitting, LongFunction<Query> queries) {
        long low = least;
        long high = fitting;
        Optional<ResultLimit.Exceeded> below = Optional.empty();
        for (long level = least; low < high; level = low + (high - low) / 2) {
            Optional<ResultLimit.Exceeded> refusal = refusal(queries.apply(level));
            if (refusal.isEmpty()) {
                high = level;
            } else {
                low = level + 1;
                below = refusal;
            }
        }
        if (below.isPresent() && below.get().isOfCandidates()) {
            throw below.get();
        }
        return high;
    }

    /** One thread's part of a search. */
    private final class Contest implements ItemsetSink, RuleMaker.RuleSink {
        private final Leaders own = leaders.challengers();
        private final Leaders found;
        private final Split split;
        private final RuleMaker maker;

        Contest(Split split, ResultLimit weighed, Leaders found) {
            this.split = split;
            this.found = found;
            maker = new RuleMaker(job, maxConsequent, split, weighed, this);
        }

        @Override
        public void accept(int[] codes, int length, long count) {
            if (!own.mayTake(Figures.ofItemset(count, length))) {
                return;
            }
            if (!job.params().rules()) {
                own.add(Finding.ofItemset(codes, length, count));
            } else if (length <= 2 || maxConsequent == 1 || mayHaveRule(codes, length, count)) {
                maker.accept(codes, length, count);
            }
        }

        /** One side lacks the root, and so is in at least the baskets that hold all the other items. */
        private boolean mayHaveRule(int[] codes, int length, long count) {
            split.load(codes, length, count);
            split.put(0, Split.ASIDE);
            return own.mayTake(new Figures(count, count, split.count(Split.LEFT), length));
        }

        @Override
        public boolean isChoosy() {
            return true;
        }

        @Override
        public boolean mayWant(Split set, long leftCount, long rightCount) {
            return own.mayTake(new Figures(set.count(Split.BOTH), leftCount, rightCount, set.length()));
        }

        @Override
        public void accept(Split rule, Marks marks) {
            if (own.mayTake(Figures.of(rule))) {
                own.add(Finding.of(rule, marks));
            }
        }

        @Override
        public void finish() {
            maker.finish();
            found.addAll(own);
            bestRejected.accumulateAndGet(maker.bestRejected(), BinaryOperator.maxBy(Comparator.naturalOrder()));
        }
    }
}
