package org.polymine.plugin.prefixspan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds out whether enough voters name the same slot and item, and tells as soon as the answer is known. */
final class Votes {
    private final int items;

    /** By slot, made when first needed: for each item, the votes and the last voter. */
    private final List<int[]> tallies = new ArrayList<>();

    private int[] named = new int[16];
    private int namedSize;
    private int voters;
    private int needed;
    private int voter;
    private int most;

    Votes(int items) {
        this.items = items;
    }

    void begin(int voterCount, int votesNeeded) {
        for (int index = 0; index < namedSize; index += 2) {
            int[] tally = tallies.get(named[index]);
            tally[2 * named[index + 1]] = 0;
            tally[2 * named[index + 1] + 1] = 0;
        }
        namedSize = 0;
        voters = voterCount;
        needed = votesNeeded;
        voter = 0;
        most = 0;
    }

    /** Moves on to the next voter, and returns whether there is still a point in asking. */
    boolean nextVoter() {
        int left = voters - voter++;
        return most < needed && most + left >= needed;
    }

    /** A voter's second vote for the same does not count. */
    void cast(int slot, int item) {
        while (tallies.size() <= slot) {
            tallies.add(new int[2 * items]);
        }
        int[] tally = tallies.get(slot);
        if (tally[2 * item + 1] == voter) {
            return;
        }
        tally[2 * item + 1] = voter;
        most = Math.max(most, ++tally[2 * item]);
        if (tally[2 * item] == 1) {
            if (namedSize == named.length) {
                named = Arrays.copyOf(named, 2 * namedSize);
            }
            named[namedSize++] = slot;
            named[namedSize++] = item;
        }
    }

    boolean carried() {
        return most >= needed;
    }
}
