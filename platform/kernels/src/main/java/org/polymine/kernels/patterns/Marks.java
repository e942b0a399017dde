package org.polymine.kernels.patterns;

import org.polymine.api.AssociationRules.Mark;
import org.polymine.api.Column;
import org.polymine.api.Context;

/** Gives a rule its {@link Mark}. Simpler rules are judged on the data, whether or not they are in the result. */
@SuppressWarnings("EnumOrdinal") // The schema of rules defines a mark's code as its ordinal.
final class Marks {
    private static final int NONE = Column.Nominal.MISSING;

    /** Standard deviations, for a one-sided p of 0.01. */
    private static final double BEYOND_CHANCE = 2.3263478740408408;

    private final Split split;
    private final double evidence;
    private final Constraints constraints;
    private final int maxConsequent;
    private final Context context;

    Marks(Split split, Job job, int maxConsequent) {
        this.split = split;
        this.maxConsequent = maxConsequent;
        constraints = job.constraints();
        context = job.context();
        evidence = job.baskets().evidence();
    }

    /** The ordinal of the mark of the rule that the split now shows, or a missing value. */
    int current() {
        int mark = alone(Split.LEFT, Split.RIGHT);
        if (mark == NONE && (hasIdleItem(Split.LEFT) || hasIdleItem(Split.RIGHT))) {
            return Mark.PADDED.ordinal();
        }
        return mark == NONE && reverseIsStronger() && reverseIsAllowed() && alone(Split.RIGHT, Split.LEFT) == NONE
                ? Mark.MIRRORED.ordinal()
                : mark;
    }

    /** The mark of the rule from one side to the other, whatever else the result holds. */
    private int alone(int from, int to) {
        long count = split.count(Split.BOTH);
        long fromCount = split.count(from);
        if (split.size(from) > 1 && hasImpliedItem(from, fromCount)) {
            return Mark.REDUNDANT.ordinal();
        }
        // Nearly every unproductive rule shows it with one item less, and a certain one always does.
        boolean matched = Thresholds.compareShares(split.count(to), split.total(), count, fromCount) >= 0
                || isMatched(from, 0, 1, count, fromCount)
                || (count < fromCount && split.size(from) > 2 && isMatched(from, 0, split.length(), count, fromCount));
        return matched ? Mark.UNPRODUCTIVE.ordinal() : NONE;
    }

    private boolean hasImpliedItem(int side, long count) {
        boolean implied = false;
        for (int position = split.length() - 1; position >= 0 && !implied; position--) {
            if (split.side(position) == side) {
                split.put(position, Split.ASIDE);
                implied = split.count(side) == count;
                split.put(position, side);
            }
        }
        return implied;
    }

    /** After Webb's test of a rule against each of its parents (2007), which is here made of both sides. */
    private boolean hasIdleItem(int side) {
        double both = (double) split.count(Split.BOTH);
        double withItem = (double) split.count(side);
        boolean idle = false;
        for (int position = 0; position < split.length() && split.size(side) > 1 && !idle; position++) {
            if (split.side(position) == side) {
                split.put(position, Split.ASIDE);
                double rest = (double) split.count(side);
                double withOtherSide = (double) split.count(Split.BOTH);
                split.put(position, side);
                double variance =
                        withItem * (rest - withItem) * withOtherSide * (rest - withOtherSide) / (rest * evidence);
                idle = both * rest - withItem * withOtherSide <= BEYOND_CHANCE * Math.sqrt(variance);
            }
        }
        return idle;
    }

    /** Whether dropping up to {@code drops} items, from a position on, leaves a rule that is at least as confident. */
    private boolean isMatched(int from, int first, int drops, long count, long fromCount) {
        if (drops == 0 || split.size(from) == 1) {
            return false;
        }
        context.checkCancelled();
        boolean matched = false;
        for (int position = first; position < split.length() && !matched; position++) {
            if (split.side(position) == from) {
                split.put(position, Split.ASIDE);
                matched = Thresholds.compareShares(split.count(Split.BOTH), split.count(from), count, fromCount) >= 0
                        || isMatched(from, position + 1, drops - 1, count, fromCount);
                split.put(position, from);
            }
        }
        return matched;
    }

    /** Such a reverse is confident enough too, and ranks higher among the top rules. */
    private boolean reverseIsStronger() {
        int rarer = Long.compare(split.count(Split.RIGHT), split.count(Split.LEFT));
        if (rarer != 0) {
            return rarer < 0;
        }
        int earliest = 0;
        for (int position = 1; position < split.length(); position++) {
            earliest = split.code(position) < split.code(earliest) ? position : earliest;
        }
        return split.side(earliest) == Split.RIGHT;
    }

    private boolean reverseIsAllowed() {
        return split.size(Split.LEFT) <= maxConsequent
                && constraints.allow(split, Split.LEFT, Split.RIGHT)
                && constraints.allow(split, Split.RIGHT, Split.LEFT);
    }
}
