package org.polymine.kernels.patterns;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/**
 * One job's share of the roots. Since neighbouring ranks cost about the same, a job takes every n-th rank. The division
 * ignores the number of threads, which fixes the order of the output.
 */
public final class Stripe {
    static final int MOST_STRIPES = 64;

    private final int number;
    private final int items;

    private Stripe(int number, int items) {
        this.number = number;
        this.items = items;
    }

    /** Runs a job for each stripe of the ranks below {@code items}, in parallel. */
    public static void forEach(int items, Context context, Consumer<Stripe> job) {
        context.forEach(Math.min(items, MOST_STRIPES), number -> job.accept(new Stripe(number, items)));
    }

    /** This stripe's share of the items. */
    double share() {
        return (double) ranks().length / items;
    }

    int number() {
        return number;
    }

    public int[] ranks() {
        return IntStream.iterate(number, rank -> rank < items, rank -> rank + MOST_STRIPES)
                .toArray();
    }
}
