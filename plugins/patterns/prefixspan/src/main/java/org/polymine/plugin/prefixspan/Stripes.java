package org.polymine.plugin.prefixspan;

import java.util.List;
import java.util.function.BiFunction;
import org.polymine.api.Context;
import org.polymine.kernels.progress.Progress;

/** Shares the single items' projections among threads, in runs that do not depend on the number of threads. */
final class Stripes {
    private static final int MOST = 256;

    private Stripes() {}

    static <T> List<T> map(
            List<Projection> roots, Progress progress, Context context, BiFunction<Integer, List<Projection>, T> job) {
        int count = Math.min(MOST, roots.size());
        return context.parallel(count, number -> {
            T result = job.apply(number, roots.subList(start(number, count, roots), start(number + 1, count, roots)));
            progress.advance(1.0 / count);
            return result;
        });
    }

    private static int start(int number, int count, List<Projection> roots) {
        return (int) ((long) number * roots.size() / count);
    }
}
