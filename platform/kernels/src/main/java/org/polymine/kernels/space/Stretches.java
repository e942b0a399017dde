package org.polymine.kernels.space;

import java.util.List;
import java.util.function.IntConsumer;
import org.polymine.api.Context;

/** Shares many small pieces of work among threads, in stretches that do not depend on their number. */
public final class Stretches {
    private static final int MOST_STRETCHES = 64;
    private static final int SHORTEST = 256;

    /** The work on the positions from {@code from} up to, but not including, {@code to}. */
    public interface Job<T> {
        T run(int from, int to);
    }

    private Stretches() {}

    /** The results of at least one stretch, in order. */
    public static <T> List<T> map(Context context, int count, Job<T> job) {
        int stretches = Math.max(1, Math.min(MOST_STRETCHES, count / SHORTEST));
        return context.parallel(
                stretches,
                index -> job.run((int) ((long) count * index / stretches), (int) (count * (index + 1L) / stretches)));
    }

    /** Checks for a cancel before each position. */
    public static void forEach(Context context, int count, IntConsumer step) {
        map(context, count, (from, to) -> {
            for (int position = from; position < to; position++) {
                context.checkCancelled();
                step.accept(position);
            }
            return to;
        });
    }
}
