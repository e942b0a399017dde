package org.polymine.kernels.progress;

import org.polymine.api.Context;

/** One stage of a run, whose reported progress never goes back, whichever thread finishes first. */
public final class Progress {
    private final Context context;
    private final double from;
    private final double to;
    private double done;

    /** A stage that takes the run's progress from {@code from} to {@code to}. */
    public Progress(Context context, double from, double to) {
        this.context = context;
        this.from = from;
        this.to = to;
    }

    /** Reports that a further share of this stage is done, and checks for a cancel. */
    public synchronized void advance(double share) {
        done += share;
        context.progress(Math.min(to, from + (to - from) * done));
    }
}
