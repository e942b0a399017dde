package org.polymine.kernels.patterns;

/** A confidence as an exact fraction. */
public record Confidence(long count, long antecedentCount) implements Comparable<Confidence> {
    public static final Confidence NONE = new Confidence(0, 1);

    @Override
    public int compareTo(Confidence other) {
        return Thresholds.compareShares(count, antecedentCount, other.count, other.antecedentCount);
    }
}
