package org.polymine.plugin.recommend;

import java.util.List;
import org.polymine.api.Context;

/** Shares numbered things among threads, in runs that do not depend on the number of threads. */
final class Chunks {
    private static final int MOST = 64;

    private Chunks() {}

    /** Works on the things from one number up to another. */
    interface Job<T> {
        T run(int chunk, int from, int to);
    }

    static <T> List<T> map(int things, Context context, Job<T> job) {
        int count = Math.min(MOST, things);
        return context.parallel(
                count,
                chunk -> job.run(chunk, (int) ((long) things * chunk / count), (int) (things * (chunk + 1L) / count)));
    }
}
