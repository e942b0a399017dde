package org.polymine.kernels.patterns;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.polymine.kernels.patterns.PatternParams.Kind;

/** Says why nothing was found, and which setting would find something. */
record EmptyResults(Job job, long minCount) {
    private static final String CONSTRAINED = " meets the required and barred items. Change those, or lower ";

    String whyNoItemsets() {
        if (job.corpus().census().longestBasket() == 0) {
            return "There are no itemsets, because every basket is empty.";
        }
        long commonest = job.commonest();
        if (commonest == 0) {
            return "There are no itemsets, because every item is barred.";
        }
        if (commonest < minCount) {
            return "No item is frequent: the commonest is in " + share(commonest) + ". Set " + support(commonest)
                    + " or lower to find itemsets.";
        }
        return job.constraints().required() == 0
                ? "There are no itemsets, because " + allTooLong()
                : "No " + kind() + " itemset" + withinLength() + CONSTRAINED + threshold() + ".";
    }

    /** Takes the highest confidence that fell short, if any did. */
    String whyNoRules(Confidence bestRejected) {
        if (job.corpus().census().longestBasket() < 2) {
            return "There are no rules, because no basket holds two items.";
        }
        if (Integer.valueOf(1).equals(job.params().maxLength())) {
            return "There are no rules, because a rule needs two items and max-length is 1.";
        }
        if (!bestRejected.equals(Confidence.NONE)) {
            return "No rule is confident enough. Set " + confidence(bestRejected) + " or lower to find rules.";
        }
        if (!job.constraints().isEmpty()) {
            return "No rule from a " + kind() + " itemset" + withinLength() + CONSTRAINED + threshold() + ".";
        }
        Confidence pair = commonestPair();
        if (pair.equals(Confidence.NONE)) {
            return "There are no rules, because no pair of items is frequent"
                    + (job.baskets().parents().size() > 0 ? ", other than an item and its group." : ".");
        }
        if (pair.count() >= minCount) {
            return "There are no rules, because apart from single items " + allTooLong();
        }
        boolean confident = pair.antecedentCount()
                <= Thresholds.maxAntecedentCount(job.params().minConfidence(), pair.count(), job.total());
        return "There are no rules, because no pair of items is frequent: the commonest is in "
                + share(pair.count()) + ". Set " + support(pair.count())
                + (confident ? "" : " and " + confidence(pair)) + " or lower to find rules.";
    }

    /** From its rarer item to the other; {@link Confidence#NONE} if there is no pair, or too many to look through. */
    private Confidence commonestPair() {
        Census census = job.corpus().census();
        AtomicReference<Confidence> found = new AtomicReference<>(Confidence.NONE);
        BinaryOperator<Confidence> commoner = BinaryOperator.maxBy(
                Comparator.comparingLong(Confidence::count).thenComparing(Comparator.naturalOrder()));
        try {
            for (long least = Math.min(minCount, job.commonest());
                    least > 0 && Confidence.NONE.equals(found.get());
                    least /= 2) {
                Query pairs = job.query(least, job.limit()).with(Kind.FREQUENT, 2, false);
                job.corpus().find(pairs, (section, split) -> (codes, length, count) -> {
                    if (length == 2) {
                        long rarer = Math.min(census.count(codes[0]), census.count(codes[1]));
                        found.accumulateAndGet(new Confidence(count, rarer), commoner);
                    }
                });
            }
        } catch (ResultLimit.Exceeded tooMany) {
            return Confidence.NONE;
        }
        return requireNonNull(found.get());
    }

    private String kind() {
        return job.params().kind().name().toLowerCase(Locale.ROOT);
    }

    private String withinLength() {
        return job.params().maxLength() == null ? "" : " within max-length";
    }

    private String allTooLong() {
        return "every " + kind() + " itemset has more than " + job.params().maxLength()
                + " items. Raise max-length, or set kind=frequent.";
    }

    private String share(long count) {
        return job.inBaskets(count).toPlainString() + " of "
                + job.inBaskets(job.total()).toPlainString() + " baskets";
    }

    private String threshold() {
        return job.params().minCount() == null && job.params().top() == null ? "min-support" : "min-count";
    }

    private String support(long count) {
        long whole = count / job.baskets().unit();
        return threshold().equals("min-count") && whole > 0
                ? "min-count=" + whole
                : "min-support=" + Thresholds.metBy(count, job.total());
    }

    private static String confidence(Confidence confidence) {
        return "min-confidence=" + Thresholds.metBy(confidence.count(), confidence.antecedentCount());
    }
}
