package org.polymine.testkit;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Fitted;
import org.polymine.api.Method;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;

/** Counts a method's checks for a cancel, and cancels at a chosen one. So a test of cancelling needs no clock. */
final class CancellingContext implements Context {
    private final Context platform;
    private final long cancelAt;
    private final AtomicLong checks = new AtomicLong();

    /** Checks count from 1. */
    CancellingContext(Context platform, long cancelAt) {
        this.platform = platform;
        this.cancelAt = cancelAt;
    }

    long checks() {
        return checks.get();
    }

    @Override
    public void checkCancelled() {
        if (checks.incrementAndGet() >= cancelAt) {
            throw new CancellationException("The run was cancelled");
        }
    }

    @Override
    public void progress(double fraction) {
        checkCancelled();
    }

    @Override
    public <T> List<T> parallel(int count, IntFunction<T> job) {
        return platform.parallel(count, index -> {
            checkCancelled();
            return job.apply(index);
        });
    }

    @Override
    public RandomGenerator random(long stream) {
        return platform.random(stream);
    }

    @Override
    public Descriptor describe(Method method) {
        return platform.describe(method);
    }

    @Override
    public Fitted fit(Method method, Table data, long stream) {
        checkCancelled();
        return platform.fit(method, data, stream);
    }

    @Override
    public double[][] predict(Fitted fitted, Table rows) {
        return platform.predict(fitted, rows);
    }

    @Override
    public int threads() {
        return platform.threads();
    }

    @Override
    public TableWriter write(Schema schema) {
        return platform.write(schema);
    }
}
