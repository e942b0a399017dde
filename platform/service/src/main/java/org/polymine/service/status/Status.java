package org.polymine.service.status;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A server at one moment.
 *
 * @param mostWorkers how many runs may go on at once
 * @param queue the runs under way, and then the first hundred that wait, of all projects
 * @param queued how many wait in all
 */
public record Status(
        String version,
        Jvm jvm,
        List<BundleState> bundles,
        List<WorkerState> workers,
        int mostWorkers,
        List<QueueEntry> queue,
        int queued,
        Disk disk) {
    /** The server's own process. Amounts are in bytes. */
    public record Jvm(String java, Instant started, long heapUsed, long heapLimit, int threads) {}

    /**
     * A bundle of the server's container. Plugins run in workers, and are not among them.
     *
     * @param state as OSGi names it, such as active
     */
    public record BundleState(String name, String version, String state) {}

    /** A worker process. One that is not busy is kept warm for the next run. */
    public record WorkerState(
            long pid, boolean busy, @Nullable Instant started, double cpuSeconds) {}

    /** A run that has not ended. It has no start while it waits. */
    public record QueueEntry(
            long run,
            String project,
            String task,
            String owner,
            Instant queued,
            @Nullable Instant started) {}

    /**
     * The file system that holds the home. Amounts are in bytes.
     *
     * @param folders what each of the home's folders takes
     */
    public record Disk(long total, long free, Map<String, Long> folders) {}
}
