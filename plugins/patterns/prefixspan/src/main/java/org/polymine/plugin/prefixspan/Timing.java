package org.polymine.plugin.prefixspan;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;

/**
 * The limits on time as ranges of elements, so that the search never sees a time. Ranges leave out their ends, and each
 * array ascends.
 */
final class Timing {
    /** For each element, the first that may follow it in a pattern. */
    final int[] nextFrom;

    /** The end of those that may follow it. */
    final int[] nextTo;

    /** The end of those that may be in a pattern that begins with it. */
    final int[] windowTo;

    /** The first that may come just before it in a pattern. */
    final int[] previousFrom;

    final int[] previousTo;

    /** The first that may begin a pattern that it is in. */
    final int[] windowFrom;

    final boolean hasMaxGap;
    final boolean hasWindow;

    Timing(Events events, TimeLimits limits, Context context) {
        int elements = events.elementCount();
        hasMaxGap = limits.maxGap() != null;
        hasWindow = limits.window() != null;
        nextFrom = new int[elements];
        nextTo = new int[elements];
        windowTo = new int[elements];
        Arrays.setAll(nextFrom, element -> element + 1);
        for (int from = 0, to = 0; from < elements; from = to) {
            while (to < elements && events.sequenceOf[to] == events.sequenceOf[from]) {
                to++;
            }
            Arrays.fill(nextTo, from, to, to);
            Arrays.fill(windowTo, from, to, to);
            if (limits.any()) {
                context.checkCancelled();
                BigDecimal[] times =
                        IntStream.range(from, to).mapToObj(events::time).toArray(BigDecimal[]::new);
                findFirstPast(times, limits.minGap(), 0, nextFrom, from);
                findFirstPast(times, limits.maxGap(), 1, nextTo, from);
                findFirstPast(times, limits.window(), 1, windowTo, from);
            }
        }
        previousFrom = inverse(nextTo);
        previousTo = inverse(nextFrom);
        windowFrom = inverse(windowTo);
    }

    /** For each of a sequence's times, finds the first later one whose distance compares with the limit as {@code sign} or more. */
    private static void findFirstPast(
            BigDecimal[] times, @Nullable BigDecimal limit, int sign, int[] found, int offset) {
        int past = 0;
        for (int index = 0; limit != null && index < times.length; index++) {
            past = Math.max(past, index + 1);
            while (past < times.length && times[past].subtract(times[index]).compareTo(limit) < sign) {
                past++;
            }
            found[offset + index] = offset + past;
        }
    }

    /** For each element, the first whose bound lies beyond it. */
    private static int[] inverse(int[] bounds) {
        int[] firsts = new int[bounds.length];
        for (int element = 0, first = 0; element < bounds.length; element++) {
            while (bounds[first] <= element) {
                first++;
            }
            firsts[element] = first;
        }
        return firsts;
    }
}
