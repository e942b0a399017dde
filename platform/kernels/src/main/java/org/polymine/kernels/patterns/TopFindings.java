package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.polymine.api.AssociationRules;
import org.polymine.api.Dataset;
import org.polymine.api.Ints;
import org.polymine.api.Itemsets;
import org.polymine.api.Result;
import org.polymine.api.TableWriter;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.patterns.PatternParams.Measure;
import org.polymine.kernels.words.Phrases;

/** A run for the best few rules, or the commonest few itemsets. */
final class TopFindings {
    /** The floor for lift leaves at most this many frequent sets, since every rule of each may have to be tried. */
    private static final int SETS_FOR_LIFT = 50_000;

    private static final int SETS_FOR_ANY_RIGHT_SIDE = 500_000;

    /** Lift is chance in fewer baskets than this, or in less than a thousandth of them. */
    private static final int FEWEST_FOR_LIFT = 10;

    private static final BigDecimal THOUSANDTH = new BigDecimal("0.001");
    private static final BigDecimal TENTH = new BigDecimal("0.1");

    private final Job job;
    private final int places;
    private final List<String> notes = new ArrayList<>();

    TopFindings(Job job, int places) {
        this.job = job;
        this.places = places;
    }

    Result run() {
        PatternParams params = job.params();
        boolean byLift = params.by() == Measure.LIFT;
        long floor = job.givenMinCount().orElseGet(() -> byLift ? floorForLift() : 1);
        Rounds rounds = rounds(job.maxConsequent());
        boolean fixedFloor = byLift || params.kind() == Kind.MAXIMAL;
        if (fixedFloor) {
            rounds.run(job.query(floor, job.limit()));
        } else if (params.by() == Measure.LEVERAGE && job.maxConsequent() > 1) {
            rounds = widenRightSides(floor);
        } else {
            new Descent(job, rounds, floor).run();
        }
        List<Finding> best = rounds.leaders().list();
        explainShortfall(best.size(), floor, rounds.bestRejected());
        long minCount = fixedFloor || best.size() < places
                ? floor
                : best.stream()
                        .mapToLong(finding -> finding.figures().count())
                        .min()
                        .orElseThrow();
        return job.result(params.rules() ? rules(best) : null, itemsets(best), minCount, notes);
    }

    private long floorForLift() {
        long sound = Math.min(
                Thresholds.minCount(TENTH, job.total()),
                Math.max(
                        Thresholds.minCount(THOUSANDTH, job.total()),
                        Thresholds.times(FEWEST_FOR_LIFT, job.baskets().unit())));
        long floor = Rounds.lowestThatFits(
                sound, Math.max(sound, job.commonest() + 1), least -> frequent(least, SETS_FOR_LIFT));
        notes.add(
                "Lift is ranked among the rules that hold in at least "
                        + job.inBaskets(floor).toPlainString()
                        + " of " + job.inBaskets(job.total()).toPlainString() + " baskets, since "
                        + (floor == sound
                                ? "rarer ones have a high lift by chance. Set min-count to change that."
                                : "there are too many rarer ones. Set min-count to change that, or max-length to reach further."));
        return floor;
    }

    /** Frequent sets whatever the kind, since every miner can count those. */
    private Query frequent(long minCount, long most) {
        Query query = job.query(minCount, job.limit(most));
        return query.with(Kind.FREQUENT, query.maxLength(), false);
    }

    /** The bound on leverage is tight for one item on the right, so those rules show how far the search for all must go. */
    private Rounds widenRightSides(long floor) {
        Rounds oneItem = rounds(1);
        Descent narrow = new Descent(job, oneItem, floor);
        narrow.run();
        Rounds any = new Rounds(job, oneItem.leaders().challengers(), job.maxConsequent());
        Descent wide = new Descent(job, any, floor);
        Query all = wide.query(narrow.levelOfLast(), job.params().maxResults());
        boolean insisted = job.params().maxConsequent() != null;
        if (Rounds.fits(frequent(all.minCount(), insisted ? job.params().maxResults() : SETS_FOR_ANY_RIGHT_SIDE))) {
            any.run(all);
            return any;
        }
        if (insisted) {
            wide.run();
            return any;
        }
        notes.add("These are the best rules with one item on the right, since these baskets are too dense to rank the"
                + " others quickly. Set max-consequent to rank those too.");
        return oneItem;
    }

    private Rounds rounds(int maxConsequent) {
        return new Rounds(job, new Leaders(places, new Ranking(job.params().by(), job.total())), maxConsequent);
    }

    private void explainShortfall(int found, long floor, Confidence bestRejected) {
        boolean rules = job.params().rules();
        if (found == 0) {
            EmptyResults empty = new EmptyResults(job, floor);
            notes.add(rules ? empty.whyNoRules(bestRejected) : empty.whyNoItemsets());
        } else if (found < places) {
            notes.add("The settings allow only " + Phrases.count(found, rules ? "rule" : "itemset") + ".");
        }
    }

    private Dataset rules(List<Finding> best) {
        TableWriter writer =
                job.context().write(AssociationRules.markedSchema(job.baskets().labels()));
        try (TableWriter.Section rows = writer.section(0)) {
            for (Finding rule : best) {
                rows.items(rule.left().toArray(), rule.left().size())
                        .items(rule.right().toArray(), rule.right().size())
                        .whole(rule.figures().count())
                        .whole(rule.figures().leftCount())
                        .whole(rule.figures().rightCount())
                        .code(rule.mark())
                        .endRow();
            }
        }
        return writer.finish();
    }

    /** Each set once, where its best rule stands. */
    private Dataset itemsets(List<Finding> best) {
        TableWriter writer = job.context().write(Itemsets.schema(job.baskets().labels()));
        Set<Ints> written = new HashSet<>();
        try (TableWriter.Section rows = writer.section(0)) {
            for (Finding finding : best) {
                Ints items = finding.items();
                if (written.add(items)) {
                    rows.items(items.toArray(), items.size())
                            .whole(finding.figures().count())
                            .endRow();
                }
            }
        }
        return writer.finish();
    }
}
