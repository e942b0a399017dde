package org.polymine.kernels.space;

import java.util.Locale;
import org.polymine.api.Opaque;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** Refuses work that would not fit in memory or in a model, or would not end, before it starts. */
public final class Limits {
    /** What helps against any of the limits. */
    public static final String REDUCE = "Use fewer rows (--prepare sample) or fewer columns (--prepare pca).";

    private static final double SHARE_OF_HEAP = 0.6;

    /** The square of the points times their axes: some minutes of work. */
    private static final double MOST_COMPARISONS = 1e12;

    /** Keeping the nearest of some distances costs about as much as so many axes. */
    private static final int AXES_OF_UPKEEP = 8;

    private static final double MEGABYTE = 1 << 20;

    private Limits() {}

    /** The message begins with {@code work}, and ends with {@code advice}. */
    public static void requireMemory(double bytes, String work, String advice) {
        double room = SHARE_OF_HEAP * Runtime.getRuntime().maxMemory();
        if (bytes > room) {
            throw new RefusedException(String.format(
                    Locale.ROOT,
                    "%s needs %,.0f MB of memory, and may take %,.0f MB. %s",
                    work,
                    bytes / MEGABYTE,
                    room / MEGABYTE,
                    advice));
        }
    }

    /** For a model that keeps every point, with a few numbers beside each. */
    public static void requireStorable(String method, Cloud cloud) {
        double bytes = cloud.size() * (cloud.axes() + 5.0) * Double.BYTES;
        if (bytes > Opaque.MAX_BYTES) {
            throw new RefusedException(String.format(
                    Locale.ROOT,
                    "%s keeps its rows to judge new ones, and %s take %,.0f MB, where a model may take %,.0f MB. %s",
                    method,
                    extent(cloud.size(), cloud.axes()),
                    bytes / MEGABYTE,
                    Opaque.MAX_BYTES / MEGABYTE,
                    REDUCE));
        }
    }

    /** For a method that compares every point with every other, and keeps them. */
    public static void requireComparable(String method, Cloud cloud) {
        long most = (long) Math.sqrt(MOST_COMPARISONS / (cloud.axes() + AXES_OF_UPKEEP));
        if (cloud.size() > most) {
            throw new RefusedException(method + " compares every pair of rows, so it takes at most "
                    + extent(most, cloud.axes()) + ", but there are " + Phrases.count(cloud.size(), "distinct row")
                    + ". " + REDUCE + " kmeans takes any number.");
        }
        requireStorable(method, cloud);
    }

    /** Such as "2,500 rows of 4 values". */
    static String extent(long rows, int axes) {
        return Phrases.count(rows, "row") + " of " + Phrases.count(axes, "value");
    }
}
