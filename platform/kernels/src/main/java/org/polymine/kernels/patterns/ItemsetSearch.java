package org.polymine.kernels.patterns;

import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.ResultLimit.Counted;
import org.polymine.kernels.progress.Progress;

/** A miner's job: to hand over, once each, all sets of at most {@link #maxLength} items that reach {@link #minCount}. */
public final class ItemsetSearch {
    private final RankedBaskets baskets;
    private final int minCount;
    private final int maxLength;
    private final int longestAffordable;
    private final ResultLimit limit;
    private final IntFunction<ItemsetSink> sections;
    private final Context context;
    private final Progress progress;
    private int passes;

    ItemsetSearch(
            RankedBaskets baskets,
            int minCount,
            int maxLength,
            ResultLimit limit,
            IntFunction<ItemsetSink> sections,
            Context context,
            Progress progress) {
        this.baskets = baskets;
        this.minCount = minCount;
        this.maxLength = maxLength;
        this.longestAffordable = limit.longestAffordable(baskets.items(), maxLength);
        this.limit = limit;
        this.sections = sections;
        this.context = context;
        this.progress = progress;
    }

    public RankedBaskets baskets() {
        return baskets;
    }

    public int minCount() {
        return minCount;
    }

    public int maxLength() {
        return maxLength;
    }

    public void checkCancelled() {
        context.checkCancelled();
    }

    /**
     * Tells of a frequent set of this many items, even one longer than {@link #maxLength}. All its subsets are frequent
     * too, so a hopeless run fails here, before they are listed.
     */
    public void foresee(int length) {
        if (length > longestAffordable) {
            throw limit.exceeded(Counted.ITEMSETS);
        }
    }

    /**
     * Makes one parallel pass over the items. Each job hands its sink only sets whose rarest item is in its stripe.
     *
     * @param share how much of the whole search this pass is thought to be
     */
    public void pass(double share, BiConsumer<Stripe, ItemsetSink> job) {
        int firstSection = passes++ * Stripe.MOST_STRIPES;
        Stripe.forEach(baskets.items(), context, stripe -> {
            ResultLimit.Meter meter = limit.meter(Counted.ITEMSETS);
            try (ItemsetSink section = sections.apply(firstSection + stripe.number())) {
                job.accept(stripe, (codes, length, count) -> {
                    meter.countOne();
                    section.accept(codes, length, count);
                });
            }
            meter.flush();
            progress.advance(share * stripe.share());
        });
    }
}
