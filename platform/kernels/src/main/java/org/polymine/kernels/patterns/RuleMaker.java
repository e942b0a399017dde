package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.util.Objects;
import org.polymine.api.TableWriter;

/**
 * Splits itemsets into confident rules, for one thread. Moving an item from the left side to the right never raises
 * confidence, so only confident right sides are grown (Agrawal and Srikant 1994, section 3). A side is a bit set of
 * positions in the itemset.
 */
final class RuleMaker implements ItemsetStore.Visitor {
    /** A confidence as an exact fraction. */
    record Confidence(int count, int antecedentCount) implements Comparable<Confidence> {
        static final Confidence NONE = new Confidence(0, 1);

        @Override
        public int compareTo(Confidence other) {
            return Long.compare((long) count * other.antecedentCount, (long) other.count * antecedentCount);
        }
    }

    private final ItemsetStore store;
    private final RankedBaskets baskets;
    private final BigDecimal minConfidence;
    private final int maxConsequent;
    private final ResultLimit.Meter meter;
    private final TableWriter.Section section;
    private final int[] codes = new int[ItemsetStore.LONGEST];
    private Confidence bestRejected = Confidence.NONE;

    private int[] ranks = {};
    private long whole;
    private int count;
    private int maxAntecedentCount;

    RuleMaker(
            ItemsetStore store,
            RankedBaskets baskets,
            PatternParams params,
            ResultLimit.Meter meter,
            TableWriter.Section section) {
        this.store = store;
        this.baskets = baskets;
        this.minConfidence = params.minConfidence();
        this.maxConsequent = Objects.requireNonNullElse(params.maxConsequent(), Integer.MAX_VALUE);
        this.meter = meter;
        this.section = section;
    }

    /** The highest confidence that fell short, or {@link Confidence#NONE}. */
    Confidence bestRejected() {
        return bestRejected;
    }

    @Override
    public void visit(int[] ranks, int length, int count) {
        this.ranks = ranks;
        this.count = count;
        whole = ItemsetStore.all(length);
        maxAntecedentCount = Thresholds.maxAntecedentCount(minConfidence, count, baskets.size());
        grow(0, whole, Math.min(maxConsequent, length - 1));
    }

    /** Writes the rules whose right side is {@code consequent} and up to {@code room} of the candidates. */
    private void grow(long consequent, long candidates, int room) {
        if (room == 0) {
            return;
        }
        long confident = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            long item = Long.lowestOneBit(rest);
            if (writeIfConfident(consequent | item)) {
                grow(consequent | item, confident, room - 1);
                confident |= item;
            }
        }
    }

    private boolean writeIfConfident(long consequent) {
        long antecedent = whole ^ consequent;
        int antecedentCount = store.count(ranks, antecedent);
        if (antecedentCount > maxAntecedentCount) {
            Confidence rejected = new Confidence(count, antecedentCount);
            if (rejected.compareTo(bestRejected) > 0) {
                bestRejected = rejected;
            }
            return false;
        }
        meter.countOne();
        writeSide(antecedent);
        writeSide(consequent);
        section.whole(count)
                .whole(antecedentCount)
                .whole(store.count(ranks, consequent))
                .endRow();
        return true;
    }

    private void writeSide(long side) {
        int length = 0;
        for (long rest = side; rest != 0; rest &= rest - 1) {
            codes[length++] = baskets.code(ranks[Long.numberOfTrailingZeros(rest)]);
        }
        section.items(codes, length);
    }
}
