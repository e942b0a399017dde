package org.polymine.kernels.trees;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Divides the labels of a filled tally in two, with the gaps as one more label. For two classes or a number, the best
 * division is a cut in the order of the labels' means (Breiman et al. 1984). For more classes and many labels, the order
 * is that along the first principal component of their class shares (Coppersmith, Hong and Hosking 1999).
 */
final class Subsets {
    private static final int POWER_STEPS = 8;

    /** Past so many labels, the best subset of a column of noise would beat real tests, so its merit is discounted. */
    private static final int MOST_LABELS_TAKEN_ON_TRUST = 32;

    private final Tally tally;
    private final Contest contest;
    private final Sample sample;
    private final int count;

    /** Where each label's entries begin, and then where the last one's end. */
    private final int[] starts;

    private final double[] weights;
    private final double[] side;
    private double sideWeight;

    Subsets(Tally tally, Contest contest) {
        this.tally = tally;
        this.contest = contest;
        sample = contest.sample;
        side = new double[sample.totals.length];
        int most = Math.min(tally.size(), tally.code(tally.size() - 1) + 1);
        starts = new int[most + 1];
        weights = new double[most];
        int label = 0;
        for (int entry = 0; entry < tally.size(); entry++) {
            weights[label] += tally.weight(entry);
            if (tally.endsCode(entry)) {
                starts[++label] = entry + 1;
            }
        }
        count = label;
    }

    /** Takes the number of independent rows that the sample is worth. */
    @Nullable
    Rating best(int input, Attribute attribute, int mostToTryAll, double rows) {
        int[] branches = count <= mostToTryAll && !orderSuffices() ? tryAll() : tryCuts();
        int excess = count - MOST_LABELS_TAKEN_ON_TRUST;
        if (!contest.hasWinner()
                || (excess > 0 && !contest.survives(excess / Math.max(excess, rows - MOST_LABELS_TAKEN_ON_TRUST)))) {
            return null;
        }
        int[] codes = new int[count];
        // The first label takes the first branch.
        int flip = branches[tally.code(0) == Attribute.MISSING ? 1 : 0];
        for (int label = 0; label < count; label++) {
            codes[label] = tally.code(starts[label]);
            branches[label] ^= flip;
        }
        return contest.rating(new Question.Groups(input, attribute, codes, branches));
    }

    /** A label that is too light to be a side may rule out the best cut. */
    private boolean orderSuffices() {
        for (int label = 0; label < count; label++) {
            if (weights[label] < contest.leastSide) {
                return false;
            }
        }
        return side.length <= 2;
    }

    /** In Gray-code order, which moves one label at a time. The last label never moves. */
    private int[] tryAll() {
        int best = 0;
        for (int step = 1; step < 1 << (count - 1); step++) {
            int subset = step ^ (step >> 1);
            int moved = Integer.numberOfTrailingZeros(step);
            move(moved, ((subset >> moved) & 1) == 1 ? 1 : -1);
            best = contest.offer(side, sideWeight) ? subset : best;
        }
        int[] branches = new int[count];
        for (int label = 0; label < count; label++) {
            branches[label] = (best >> label) & 1;
        }
        return branches;
    }

    private int[] tryCuts() {
        int[] order = Radix.order(positionsAlong(side.length <= 2 ? new double[] {1, 0} : principalComponent()));
        int best = 0;
        for (int taken = 1; taken < count; taken++) {
            move(order[taken - 1], 1);
            best = contest.offer(side, sideWeight) ? taken : best;
        }
        int[] branches = new int[count];
        for (int i = 0; i < best; i++) {
            branches[order[i]] = 1;
        }
        return branches;
    }

    private void move(int label, int sign) {
        sideWeight += sign * weights[label];
        for (int entry = starts[label]; entry < starts[label + 1]; entry++) {
            side[tally.slot(entry)] += sign * tally.amount(entry);
        }
    }

    /** Each label's mean amounts, projected on a direction. */
    private double[] positionsAlong(double[] direction) {
        double[] positions = new double[count];
        for (int label = 0; label < count; label++) {
            for (int entry = starts[label]; entry < starts[label + 1]; entry++) {
                positions[label] += direction[tally.slot(entry)] * tally.amount(entry);
            }
            positions[label] /= weights[label];
        }
        return positions;
    }

    /** By power iteration, from the class whose share varies most among the labels. */
    private double[] principalComponent() {
        double[] direction = new double[side.length];
        direction[mostVaried()] = 1;
        for (int step = 0; step < POWER_STEPS; step++) {
            double[] positions = positionsAlong(direction);
            double centre = 0;
            for (int label = 0; label < count; label++) {
                centre += positions[label] * (weights[label] / sample.weight);
            }
            Arrays.fill(direction, 0);
            for (int label = 0; label < count; label++) {
                for (int entry = starts[label]; entry < starts[label + 1]; entry++) {
                    direction[tally.slot(entry)] += tally.amount(entry) * (positions[label] - centre);
                }
            }
            double size = Double.MIN_NORMAL;
            for (double part : direction) {
                size = Math.max(size, Math.abs(part));
            }
            for (int slot = 0; slot < direction.length; slot++) {
                direction[slot] /= size;
            }
        }
        return direction;
    }

    private int mostVaried() {
        double[] spread = new double[side.length];
        double[] shares = new double[side.length];
        for (int label = 0; label < count; label++) {
            for (int entry = starts[label]; entry < starts[label + 1]; entry++) {
                shares[tally.slot(entry)] += tally.amount(entry) / weights[label];
            }
            for (int entry = starts[label]; entry < starts[label + 1]; entry++) {
                int slot = tally.slot(entry);
                spread[slot] += weights[label] * shares[slot] * shares[slot];
                shares[slot] = 0;
            }
        }
        int most = 0;
        for (int slot = 0; slot < spread.length; slot++) {
            spread[slot] -= sample.totals[slot] * (sample.totals[slot] / sample.weight);
            most = spread[slot] > spread[most] ? slot : most;
        }
        return most;
    }
}
