package org.polymine.plugin.apriori;

import java.util.Arrays;

/**
 * The part of the trie whose sets have the same rarest item. A set is known by its length and its position among the
 * sets of that length; its children add one commoner item each, and lie side by side in rank order. It never changes,
 * so a pass can read one branch while it extends another.
 */
final class Branch {
    /** For each length less one, the last item of each set. */
    private final int[][] lastItems;
    /** For each length less one, where each set's children start, and then where the last one's end. */
    private final int[][] childStarts;

    private Branch(int[][] lastItems, int[][] childStarts) {
        this.lastItems = lastItems;
        this.childStarts = childStarts;
    }

    static Branch ofPairs(int rarest, int[] partners) {
        return new Branch(new int[][] {{rarest}, partners}, new int[][] {{0, partners.length}});
    }

    /** This branch with children for its longest sets. */
    Branch withLevel(int[] starts, int[] items) {
        return new Branch(append(lastItems, items), append(childStarts, starts));
    }

    private static int[][] append(int[][] levels, int[] level) {
        int[][] longer = Arrays.copyOf(levels, levels.length + 1);
        longer[levels.length] = level;
        return longer;
    }

    boolean reaches(int length) {
        return length <= lastItems.length && size(length) > 0;
    }

    int size(int length) {
        return lastItems[length - 1].length;
    }

    int lastItem(int length, int set) {
        return lastItems[length - 1][set];
    }

    /** Where a set's children start; they end where those of the next set start. */
    int firstChild(int length, int set) {
        return childStarts[length - 1][set];
    }

    /** The set that adds an item to the given one; negative if that set is not frequent. */
    int child(int length, int set, int item) {
        return Arrays.binarySearch(lastItems[length], firstChild(length, set), firstChild(length, set + 1), item);
    }

    /** How many of the branch's longest sets begin with the given one. */
    int longestBelow(int length, int set) {
        int from = set;
        int to = set + 1;
        for (int level = length; level < lastItems.length && from < to; level++) {
            from = firstChild(level, from);
            to = firstChild(level, to);
        }
        return to - from;
    }
}
