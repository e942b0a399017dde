package org.polymine.plugin.prefixspan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.Confidence;
import org.polymine.kernels.patterns.Thresholds;

/** Says why nothing was found, and which setting would find something. */
record EmptyResults(Table input, SequenceParams params, TimeLimits limits, Context context) {

    String whyNoPatterns(long minCount) {
        int commonest = Arrays.stream(Events.countItems(input)).max().orElse(0);
        if (commonest == 0) {
            return "There are no patterns, because every sequence is empty.";
        }
        return commonest >= minCount
                ? "There are no patterns, because none that is " + kindAndLength()
                : "No item is frequent: the commonest is in " + share(commonest) + ". Set " + support(commonest)
                        + " or lower to find patterns.";
    }

    String whyNoRules(long minCount, Confidence bestRejected) {
        if (bestRejected.count() > 0) {
            return "No rule is confident enough. Set " + confidence(bestRejected) + " or lower to find rules.";
        } else if (Integer.valueOf(1).equals(params.maxLength())) {
            return "There are no rules, because a rule needs two items and max-length is 1.";
        }
        Confidence pair = commonestPair();
        if (pair.count() == 0) {
            return "There are no rules, because no item follows another in any sequence"
                    + (limits.any() ? " within min-gap, max-gap and window. Loosen them." : ". Check the time column.");
        } else if (pair.count() >= minCount) {
            return "There are no rules, because no pattern of several steps that is " + kindAndLength();
        }
        boolean confident = pair.count() >= Thresholds.minCount(params.minConfidence(), pair.antecedentCount());
        return "There are no rules, because no item follows another often enough: the commonest such pair is in "
                + share(pair.count()) + ". Set " + support(pair.count())
                + (confident ? "" : " and " + confidence(pair)) + " or lower to find rules.";
    }

    private Confidence commonestPair() {
        Events events = new Events(input, 1);
        Projector projector = new Projector(events, new Timing(events, limits, context));
        List<Projection> items = new ArrayList<>(projector.singleItems());
        items.sort(Comparator.comparingInt(item -> -item.count));
        Confidence commonest = Confidence.NONE;
        // No pair is commoner than its first item.
        for (int index = 0; index < items.size() && items.get(index).count > commonest.count(); index++) {
            context.checkCancelled();
            long least = commonest.count() + 1;
            for (Projection pair : projector.extend(
                    items.get(index), (step, count) -> step >= events.stepAfter(0) && count >= least)) {
                commonest =
                        pair.count > commonest.count() ? new Confidence(pair.count, items.get(index).count) : commonest;
            }
        }
        return commonest;
    }

    private String kindAndLength() {
        return params.kind().name().toLowerCase(Locale.ROOT) + " fits max-length=" + params.maxLength()
                + ". Raise that, or set kind=frequent.";
    }

    private String share(long count) {
        return String.format(Locale.ROOT, "%,d of %,d sequences", count, Events.countSequences(input));
    }

    private String support(long count) {
        return params.minCount() == null
                ? "min-support=" + Thresholds.metBy(count, Events.countSequences(input))
                : "min-count=" + count;
    }

    private static String confidence(Confidence confidence) {
        return "min-confidence=" + Thresholds.metBy(confidence.count(), confidence.antecedentCount());
    }
}
