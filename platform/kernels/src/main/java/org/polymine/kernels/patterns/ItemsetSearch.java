package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.progress.Progress;

/**
 * A miner's job on baskets in memory: to hand over, once each, the sets of at most {@link #maxLength} items that reach
 * their root's {@link #minCount} and that the {@link ItemOrder} allows.
 */
public final class ItemsetSearch {
    private final RankedBaskets baskets;
    private final Query query;
    private final LongUnaryOperator localMinCount;
    private final int longestAffordable;
    private final IntFunction<ItemsetSink> sections;
    private final Progress progress;
    private int passes;

    /** Takes a function that turns a threshold for the whole corpus into one for these baskets. */
    ItemsetSearch(
            RankedBaskets baskets,
            Query query,
            LongUnaryOperator localMinCount,
            IntFunction<ItemsetSink> sections,
            Progress progress) {
        this.baskets = baskets;
        this.query = query;
        this.localMinCount = localMinCount;
        this.sections = sections;
        this.progress = progress;
        // Only the subsets that keep the root and an item of each required list are sure to be findings.
        int kept = order().holdsSubsets() ? 0 : Math.max(1, order().requiredLists());
        longestAffordable = kept + query.limit().longestAffordable(order().size(), maxLength() - kept);
    }

    public RankedBaskets baskets() {
        return baskets;
    }

    public ItemOrder order() {
        return baskets.order();
    }

    public long minCount(int root) {
        return localMinCount.applyAsLong(order().minCount(root));
    }

    public int maxLength() {
        return query.maxLength();
    }

    /** The roots of a stripe that are frequent. */
    public int[] roots(Stripe stripe) {
        return Arrays.stream(stripe.ranks())
                .filter(root -> baskets.count(root) >= minCount(root))
                .toArray();
    }

    /** The set that a depth-first search grows, which reports to the sink the kind of sets that is asked for. */
    public GrowingItemset itemset(ItemsetSink sink) {
        return query.kind() == Kind.FREQUENT ? new FrequentItemset(this, sink) : new ClosedItemset(this, query, sink);
    }

    public void checkCancelled() {
        query.context().checkCancelled();
    }

    /**
     * Tells of a frequent set of this many unrelated items that meets the required lists, even one longer than {@link
     * #maxLength}. All its subsets are frequent too, so a hopeless run fails here, before they are listed.
     */
    public void foresee(int length) {
        if (length > longestAffordable) {
            throw query.limit().exceeded();
        }
    }

    /**
     * Makes one parallel pass over the roots. Each job hands its sink only sets whose root is in its stripe.
     *
     * @param share how much of the whole search this pass is thought to be
     */
    public void pass(double share, BiConsumer<Stripe, ItemsetSink> job) {
        int firstSection = passes++ * Stripe.MOST_STRIPES;
        Stripe.forEach(order().roots(), query.context(), stripe -> {
            ResultLimit.Meter meter = query.limit().meter();
            ItemsetSink section = sections.apply(firstSection + stripe.number());
            job.accept(stripe, (codes, length, count) -> {
                meter.countOne();
                section.accept(codes, length, count);
            });
            section.finish();
            meter.flush();
            progress.advance(share * stripe.share());
        });
    }
}
