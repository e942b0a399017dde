package org.polymine.plugin.chaid;

/** One or more categories of a column, with the targets of their rows. Weights are in rows. */
final class Group {
    /** For each of the sample's slots. */
    final double[] sums;

    double weight;

    /** For a numeric target, the sum of the squared differences from the node's mean. */
    double squares;

    Group(int slots) {
        sums = new double[slots];
    }

    void absorb(Group other) {
        for (int slot = 0; slot < sums.length; slot++) {
            sums[slot] += other.sums[slot];
        }
        weight += other.weight;
        squares += other.squares;
    }
}
