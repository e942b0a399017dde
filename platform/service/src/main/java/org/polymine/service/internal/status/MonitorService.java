package org.polymine.service.internal.status;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.project.SavedProject;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Space;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.run.RunQueue;
import org.polymine.service.internal.run.RunService;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.rights.Right;
import org.polymine.service.status.Monitor;
import org.polymine.service.status.Status;

/** {@link Monitor} over a home's parts. */
public record MonitorService(Storage home, Rights rights, WorkerPool workers, RunQueue queue, Calls calls)
        implements Monitor {
    private static final int MOST_LISTED = 100;
    private static final Map<Integer, String> STATES = Map.of(
            Bundle.INSTALLED,
            "installed",
            Bundle.RESOLVED,
            "resolved",
            Bundle.STARTING,
            "starting",
            Bundle.ACTIVE,
            "active",
            Bundle.STOPPING,
            "stopping");

    @Override
    public Status status(Caller caller) {
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        return new Status(
                queue.platformVersion(),
                new Status.Jvm(
                        Runtime.version().toString(),
                        Instant.ofEpochMilli(
                                ManagementFactory.getRuntimeMXBean().getStartTime()),
                        heap.getUsed(),
                        heap.getMax(),
                        ManagementFactory.getThreadMXBean().getThreadCount()),
                bundles(),
                workers.states(),
                workers.limits().workers(),
                home.metadata().call(this::unfinished),
                home.metadata().call(metadata -> metadata.runs().waiting(0)).size(),
                disk());
    }

    /** None on a plain class path. */
    private static List<Status.BundleState> bundles() {
        return Stream.ofNullable(FrameworkUtil.getBundle(MonitorService.class))
                .flatMap(own -> Stream.of(own.getBundleContext().getBundles()))
                .map(bundle -> new Status.BundleState(
                        bundle.getSymbolicName(),
                        bundle.getVersion().toString(),
                        STATES.getOrDefault(bundle.getState(), "uninstalled")))
                .sorted(Comparator.comparing(Status.BundleState::name))
                .toList();
    }

    private List<Status.QueueEntry> unfinished(Metadata metadata) {
        Map<Long, String> projects =
                metadata.projects().all().stream().collect(toMap(SavedProject::number, SavedProject::name));
        return Stream.concat(
                        projects.keySet().stream().flatMap(project -> metadata.in(project).runs().running().stream()),
                        queue.waiting(metadata, 0).stream()
                                .limit(MOST_LISTED)
                                .map(run -> RunService.find(metadata.in(run.project()), run.number())))
                .map(run -> new Status.QueueEntry(
                        run.number(),
                        requireNonNull(projects.get(run.project())),
                        run.task(),
                        run.owner(),
                        run.queued(),
                        run.started()))
                .toList();
    }

    private Status.Disk disk() {
        File folder = home.folders().home().toFile();
        Map<String, Long> sizes = new TreeMap<>();
        Stream.of(requireNonNull(folder.listFiles(File::isDirectory)))
                .forEach(part -> sizes.put(part.getName(), Space.sizeOf(part)));
        return new Status.Disk(folder.getTotalSpace(), folder.getUsableSpace(), sizes);
    }

    @Override
    public String metrics(Caller caller) {
        return new Metrics(this)
                .write(rights.projects().stream()
                        .filter(project -> rights.has(caller.in(project.name()), Right.VIEWER))
                        .toList());
    }
}
