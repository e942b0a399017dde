package org.polymine.kernels.patterns;

import java.util.Arrays;

/**
 * An itemset whose items lie on the left of a rule, on its right, or aside, with the counts of those sides. A short set's
 * subsets are each counted once, however many rules and marks ask. Reused by one thread.
 */
public final class Split {
    static final int ASIDE = 0;
    static final int LEFT = Constraints.ON_LEFT;
    static final int RIGHT = Constraints.ON_RIGHT;
    static final int BOTH = LEFT | RIGHT;

    private static final int LONGEST_REMEMBERED = 16;

    private final ItemOrder order;
    private final Counts counts;
    private final int[] sizes = new int[BOTH];

    /** By side, its positions as bits; they are read only for a short set. */
    private final int[] masks = new int[BOTH];

    private int[] ranks = {};
    private int[] sides = {};
    private int[] chosen = {};
    private long[] remembered = {};
    private int[] rememberedAt = {};
    private int loads;
    private int length;
    private long count;

    Split(ItemOrder order, Counts counts) {
        this.order = order;
        this.counts = counts;
    }

    /** Takes another set, with all its items on the left. */
    void load(int[] codes, int newLength, long newCount) {
        length = newLength;
        count = newCount;
        if (ranks.length < length) {
            ranks = new int[length];
            sides = new int[length];
            chosen = new int[length];
            remembered = new long[1 << Math.min(length, LONGEST_REMEMBERED)];
            rememberedAt = new int[remembered.length];
        }
        loads++;
        order.rank(codes, length, ranks);
        Arrays.fill(sides, 0, length, LEFT);
        Arrays.fill(sizes, 0);
        Arrays.fill(masks, 0);
        sizes[LEFT] = length;
        masks[LEFT] = (1 << length) - 1;
    }

    int length() {
        return length;
    }

    int code(int position) {
        return order.code(ranks[position]);
    }

    int side(int position) {
        return sides[position];
    }

    int size(int side) {
        return sizes[side];
    }

    void put(int position, int side) {
        sizes[sides[position]]--;
        masks[sides[position]] ^= 1 << position;
        sides[position] = side;
        sizes[side]++;
        masks[side] ^= 1 << position;
    }

    /** The weight of all baskets. */
    long total() {
        return order.total();
    }

    /** The count of the items on one side, or on {@link #BOTH}; there must be some. */
    long count(int side) {
        if (side == BOTH && sizes[ASIDE] == 0) {
            return count;
        }
        if (length > LONGEST_REMEMBERED) {
            return ask(side);
        }
        int mask = side == BOTH ? masks[LEFT] | masks[RIGHT] : masks[side];
        if (rememberedAt[mask] != loads) {
            remembered[mask] = ask(side);
            rememberedAt[mask] = loads;
        }
        return remembered[mask];
    }

    private long ask(int side) {
        int size = 0;
        for (int position = 0; position < length; position++) {
            if ((sides[position] & side) != 0) {
                chosen[size++] = ranks[position];
            }
        }
        return counts.count(chosen, size);
    }

    /** The codes of a side, as the first {@link #size} of an array that any other call may overwrite. */
    int[] codes(int side) {
        int size = 0;
        for (int position = 0; position < length; position++) {
            if (sides[position] == side) {
                chosen[size++] = code(position);
            }
        }
        return chosen;
    }
}
