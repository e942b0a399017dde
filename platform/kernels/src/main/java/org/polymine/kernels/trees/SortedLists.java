package org.polymine.kernels.trees;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The attribute lists of SLIQ (Mehta, Agrawal and Rissanen 1996): a numeric column is sorted once, and its entries point
 * to the rows' classes. As in SPRINT, a split divides each list in order, so no node sorts again. Columns with few values
 * have no list, since counting them is quicker than dividing one.
 */
final class SortedLists {
    static final SortedLists NONE = new SortedLists(new long[0][]);

    private static final int MOST_VALUES_TO_COUNT = 255;
    private static final long CODE_BITS = -1L << Integer.SIZE;

    /** For each input, entries as a {@link Tally} has them. */
    private final long[] @Nullable [] lists;

    private SortedLists(long[] @Nullable [] lists) {
        this.lists = lists;
    }

    static SortedLists of(TrainingSet data, int[] rows) {
        long[] @Nullable [] lists = new long[data.attributes().size()][];
        for (int input = 0; input < lists.length; input++) {
            Attribute attribute = data.attributes().get(input);
            if (attribute.isNumeric() && attribute.distinct > MOST_VALUES_TO_COUNT) {
                lists[input] = sorted(attribute, rows);
            }
        }
        return Arrays.stream(lists).allMatch(Objects::isNull) ? NONE : new SortedLists(lists);
    }

    private static long[] sorted(Attribute attribute, int[] rows) {
        int[] next = new int[attribute.distinct + 2];
        for (int row : rows) {
            next[attribute.codes[row] + 1]++;
        }
        for (int code = 1; code < next.length; code++) {
            next[code] += next[code - 1];
        }
        long[] list = new long[rows.length];
        for (int i = 0; i < rows.length; i++) {
            int code = attribute.codes[rows[i]];
            list[next[code]++] = ((long) code << Integer.SIZE) | i;
        }
        return list;
    }

    long @Nullable [] get(int input) {
        return lists.length == 0 ? null : lists[input];
    }

    /** Takes each row's branch and its place in that branch, and the branches' sizes. */
    SortedLists[] divide(int[] branchOf, int[] places, int[] sizes) {
        SortedLists[] parts = new SortedLists[sizes.length];
        for (int branch = 0; branch < parts.length; branch++) {
            parts[branch] = lists.length == 0 ? NONE : new SortedLists(new long[lists.length][]);
        }
        for (int input = 0; input < lists.length; input++) {
            long[] list = lists[input];
            if (list != null) {
                long[][] divided = new long[sizes.length][];
                for (int branch = 0; branch < parts.length; branch++) {
                    divided[branch] = new long[sizes[branch]];
                    parts[branch].lists[input] = divided[branch];
                }
                int[] filled = new int[sizes.length];
                for (long entry : list) {
                    int branch = branchOf[(int) entry];
                    divided[branch][filled[branch]++] = (entry & CODE_BITS) | places[(int) entry];
                }
            }
        }
        return parts;
    }
}
