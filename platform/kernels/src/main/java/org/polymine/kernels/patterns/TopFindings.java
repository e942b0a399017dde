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
    /** How many frequent sets are few enough to try every rule of each. */
    private static final int FEW_ITEMSETS = 50_000;

    /** Lift is chance in fewer baskets than this, or in less than a thousandth of them. */
    private static final int FEWEST_FOR_LIFT = 10;

    private static final BigDecimal THOUSANDTH = new BigDecimal("0.001");
    private static final BigDecimal TENTH = new BigDecimal("0.1");

    private final Job job;
    private final int places;
    private final Leaders leaders;
    private final List<String> notes = new ArrayList<>();

    TopFindings(Job job, int places) {
        this.job = job;
        this.places = places;
        leaders = new Leaders(places, new Ranking(job.params().by(), job.total()));
    }

    Result run() {
        PatternParams params = job.params();
        boolean byLift = params.by() == Measure.LIFT;
        long floor = job.givenMinCount().orElseGet(() -> byLift ? floorForLift() : 1);
        Rounds rounds = new Rounds(job, leaders, job.maxConsequent());
        boolean fixedFloor = byLift || params.kind() == Kind.MAXIMAL;
        if (fixedFloor) {
            rounds.run(job.query(floor, job.limit()));
        } else if (params.by() == Measure.LEVERAGE && params.maxConsequent() == null) {
            rounds = widenRightSides(rounds, floor);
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
        long floor = Rounds.lowestThatFits(sound, Math.max(sound, job.commonest() + 1), this::fewItemsets);
        notes.add(
                "Lift is ranked among the rules that hold in at least "
                        + job.inBaskets(floor).toPlainString()
                        + " of " + job.inBaskets(job.total()).toPlainString() + " baskets, since "
                        + (floor == sound
                                ? "rarer ones have a high lift by chance. Set min-count to change that."
                                : "there are too many rarer ones. Set min-count to change that, or max-length to reach further."));
        return floor;
    }

    private Query fewItemsets(long minCount) {
        Query query = job.query(minCount, job.limit(FEW_ITEMSETS));
        return query.with(Kind.FREQUENT, query.maxLength(), false);
    }

    /** The bound on leverage is tight for one item on the right, and hopeless for more on dense baskets. */
    private Rounds widenRightSides(Rounds anyRightSide, long floor) {
        Rounds oneItem = new Rounds(job, leaders.challengers(), 1);
        Descent single = new Descent(job, oneItem, floor);
        single.run();
        Descent any = new Descent(job, anyRightSide, floor);
        Query wide = any.query(single.levelOfLast(), job.params().maxResults());
        if (Rounds.fits(fewItemsets(wide.minCount()))) {
            anyRightSide.run(wide);
            return anyRightSide;
        }
        notes.add("These are the best rules with one item on the right, since there are too many with more. Set"
                + " max-consequent, with max-length or min-count, to rank those too.");
        return oneItem;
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
