package org.polymine.kernels.patterns;

import org.polymine.kernels.patterns.Finding.Figures;
import org.polymine.kernels.patterns.PatternParams.Measure;

/**
 * Finds the top few by support or leverage. Each round covers every finding down to some {@linkplain Ranking#level level},
 * and the level falls until the last place reaches it. A step that leads to far more sets than the last is broken off
 * and shortened. The steps decide only the time taken, never the answer.
 */
final class Descent {
    private static final double LONGEST_STEP = 0.5;
    private static final double SHORTEST_STEP = 1.0 / 64;
    private static final long FIRST_BUDGET = 20_000;
    private static final int GROWTH = 8;

    /** Keeps bounds that are worked out in doubles on the safe side. */
    private static final double MARGIN = 1 - 1e-6;

    private final Job job;
    private final Rounds rounds;
    private final Leaders leaders;
    private final long floor;
    private final boolean bySupport;
    private final long lowest;

    /** The floor is the least count of any finding. */
    Descent(Job job, Rounds rounds, long floor) {
        this.job = job;
        this.rounds = rounds;
        this.floor = floor;
        leaders = rounds.leaders();
        bySupport = leaders.ranking().by() == Measure.SUPPORT;
        lowest = bySupport ? floor : 0;
    }

    void run() {
        long most = job.params().maxResults();
        long covered = (bySupport ? job.commonest() : job.total() / 4) + 1;
        long budget = Math.min(FIRST_BUDGET, most);
        long lastSize = 0;
        double step = LONGEST_STEP / 2;
        while (!isSettledAt(covered)) {
            long level = Math.max(levelOfLast(), Math.min(covered - 1, (long) (covered * (1 - step))));
            Query query = query(level, budget);
            try {
                rounds.run(query);
            } catch (ResultLimit.Exceeded tooMany) {
                if (budget == most) {
                    goAsLowAsFits(level, covered, tooMany);
                    return;
                } else if (step > SHORTEST_STEP && level < covered - 1) {
                    step /= 2;
                } else {
                    budget = Math.min(most, Thresholds.times(budget, GROWTH));
                }
                continue;
            }
            long size = query.limit().found();
            if (size < Math.max(2 * lastSize, FIRST_BUDGET / GROWTH)) {
                step = Math.min(LONGEST_STEP, 2 * step);
            }
            budget = Math.min(most, Math.max(budget, GROWTH * size));
            lastSize = size;
            covered = level;
        }
    }

    /** The level below which nothing can take a place. */
    long levelOfLast() {
        return Math.max(lowest, leaders.bar().map(leaders.ranking()::level).orElse(0L));
    }

    private boolean isSettledAt(long covered) {
        return covered <= levelOfLast();
    }

    private void goAsLowAsFits(long tooLow, long covered, ResultLimit.Exceeded tooMany) {
        long most = job.params().maxResults();
        long level = Rounds.lowestThatFits(tooLow + 1, covered, each -> query(each, most));
        if (level < covered) {
            rounds.run(query(level, most));
        }
        // Too many sets tie at the next count. Of those only the shortest matter, once the last place is certain.
        for (int length = 1; !isSettledAt(level); length++) {
            Query ties = query(level - 1, most);
            if (!bySupport || length >= ties.maxLength()) {
                throw tooMany;
            }
            rounds.run(ties.with(ties.kind(), length, ties.subsets()));
            if (!leaders.mayTake(Figures.ofItemset(level - 1, length + 1))) {
                return;
            }
        }
    }

    /** The sets from which a finding of that level can come. */
    Query query(long level, long budget) {
        if (bySupport || level == 0) {
            return job.query(Math.max(floor, level), job.limit(budget));
        }
        // With support s, leverage is at most s (1 - s), and at most s (1 - r) where the right side has support r.
        double total = (double) job.total();
        double least = 2 * level / (1 + Math.sqrt(Math.max(0, 1 - 4 * level / total)));
        Query query = job.query(Math.max(floor, (long) Math.ceil(least * MARGIN)), job.limit(budget));
        return rounds.maxConsequent() > 1
                ? query
                : query.withMinCountByConsequent(right -> (long) Math.ceil(MARGIN * level * total / (total - right)));
    }
}
