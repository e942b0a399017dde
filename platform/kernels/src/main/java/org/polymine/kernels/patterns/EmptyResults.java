package org.polymine.kernels.patterns;

import java.util.Locale;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.RuleMaker.Confidence;

/** Says why nothing was found, and which setting would find something. */
record EmptyResults(Column.Items input, int labels, PatternParams params, Context context) {

    String whyNoItemsets() {
        RankedBaskets all = new RankedBaskets(input, labels, 1);
        if (all.items() == 0) {
            return "There are no itemsets, because every basket is empty.";
        }
        int commonest = all.count(all.items() - 1);
        if (commonest >= Thresholds.minCount(params, input.size())) {
            return "There are no itemsets, because " + allTooLong();
        }
        return "No item is frequent: the commonest is in " + share(commonest) + ". Set " + support(commonest)
                + " or lower to find itemsets.";
    }

    String whyNoRules(boolean somePairIsFrequent, Confidence bestRejected) {
        if (IntStream.range(0, input.size()).allMatch(basket -> input.end(basket) - input.start(basket) < 2)) {
            return "There are no rules, because no basket holds two items.";
        }
        if (Integer.valueOf(1).equals(params.maxLength())) {
            return "There are no rules, because a rule needs two items and max-length is 1.";
        }
        if (!somePairIsFrequent) {
            return whyNoPairs();
        }
        if (bestRejected.equals(Confidence.NONE)) {
            return "There are no rules, because apart from single items " + allTooLong();
        }
        return "No rule is confident enough. Set " + confidence(bestRejected) + " or lower to find rules.";
    }

    private String whyNoPairs() {
        RankedBaskets all = new RankedBaskets(input, labels, 1);
        ItemCounts partners = new ItemCounts(all.items());
        Confidence commonest = Confidence.NONE;
        // No pair is commoner than its rarer item, so the search ends after the few commonest items.
        for (int rank = all.items() - 1; rank >= 0 && all.count(rank) > commonest.count(); rank--) {
            context.checkCancelled();
            all.countPartners(rank, partners);
            for (int partner : partners.atLeast(commonest.count() + 1)) {
                if (partners.get(partner) > commonest.count()) {
                    commonest = new Confidence(partners.get(partner), all.count(rank));
                }
            }
            partners.clear();
        }
        boolean confident = commonest.antecedentCount()
                <= Thresholds.maxAntecedentCount(params.minConfidence(), commonest.count(), input.size());
        return "There are no rules, because no pair of items is frequent: the commonest is in "
                + share(commonest.count()) + ". Set " + support(commonest.count())
                + (confident ? "" : " and " + confidence(commonest)) + " or lower to find rules.";
    }

    private String allTooLong() {
        return "every " + params.kind().name().toLowerCase(Locale.ROOT) + " itemset has more than " + params.maxLength()
                + " items. Raise max-length, or set kind=frequent.";
    }

    private String share(int count) {
        return count + " of " + input.size() + " baskets";
    }

    private String support(int count) {
        return params.minCount() == null
                ? "min-support=" + Thresholds.metBy(count, input.size())
                : "min-count=" + count;
    }

    private static String confidence(Confidence confidence) {
        return "min-confidence=" + Thresholds.metBy(confidence.count(), confidence.antecedentCount());
    }
}
