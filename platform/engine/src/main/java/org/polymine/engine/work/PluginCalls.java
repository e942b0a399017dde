package org.polymine.engine.work;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.RefusedException;

/** Calls a plugin's code, and names the plugin when that fails. */
public final class PluginCalls {
    private PluginCalls() {}

    /** Throws only a refusal, a real cancel, or a failure of the machine's. */
    public static <T> T guard(Algorithm<?> algorithm, RunContext context, Supplier<@Nullable T> call) {
        context.checkCancelled();
        long start = System.nanoTime();
        try {
            return requireNonNull(within(algorithm.getClass().getClassLoader(), call), "it returned null");
        } catch (RefusedException passedOn) {
            throw passedOn;
        } catch (UncheckedIOException unreadable) {
            throw new RefusedException(
                    "The plugin " + algorithm.descriptor().id() + " could not go on. " + Failures.describe(unreadable),
                    unreadable);
        } catch (OutOfMemoryError full) {
            if (String.valueOf(full.getMessage()).contains("heap")) {
                throw full;
            }
            throw new RefusedException(
                    "The plugin " + algorithm.descriptor().id() + " ran out of memory: " + full.getMessage(), full);
        } catch (StackOverflowError overflow) {
            throw new RefusedException(
                    "The plugin " + algorithm.descriptor().id()
                            + " overflowed the stack: it recursed without end, or too deeply for this data.",
                    overflow);
        } catch (Throwable fault) {
            // A library may wrap the cancel that passes through it.
            context.checkCancelled();
            throw new RefusedException(
                    "The plugin " + algorithm.descriptor().id() + " failed with an error of its own: " + fault, fault);
        } finally {
            // Libraries leave this flag set, and the platform would take it for a cancel.
            Thread.interrupted();
            context.addPluginTime(System.nanoTime() - start);
        }
    }

    /** For a plugin that has broken its side of the contract. */
    public static RefusedException faulty(Algorithm<?> algorithm, String fault) {
        return new RefusedException(
                "The plugin " + algorithm.descriptor().id() + " is faulty: " + fault, new IllegalStateException(fault));
    }

    /** Libraries look for their own services and resources through the thread's class loader. */
    public static <T extends @Nullable Object> T within(@Nullable ClassLoader loader, Supplier<T> call) {
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return call.get();
        } finally {
            thread.setContextClassLoader(callers);
        }
    }
}
