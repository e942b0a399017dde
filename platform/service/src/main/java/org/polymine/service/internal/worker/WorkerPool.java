package org.polymine.service.internal.worker;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.polymine.api.RefusedException;
import org.polymine.engine.worker.Request;
import org.polymine.service.Settings;
import org.polymine.service.backup.DiskReserve;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.status.Status;
import org.slf4j.LoggerFactory;

/** Keeps workers warm between runs. One that has failed or been cancelled is not trusted again. */
public final class WorkerPool implements AutoCloseable {
    private final DiskReserve reserve;
    private final Settings settings;
    private final Limits limits;
    private final Folders folders;
    private final Deque<WorkerProcess> idle = new ArrayDeque<>();
    private final Set<WorkerProcess> all = new HashSet<>();
    private boolean closed;

    public WorkerPool(Settings settings, Limits limits, Folders folders, DiskReserve reserve) {
        this.reserve = reserve;
        this.limits = limits;
        this.settings = settings;
        this.folders = folders;
    }

    public Limits limits() {
        return limits;
    }

    public synchronized WorkerProcess take() throws IOException {
        while (!idle.isEmpty()) {
            WorkerProcess worker = idle.pop();
            if (worker.isUsable()) {
                return worker;
            }
            drop(worker);
        }
        return start();
    }

    public synchronized void giveBack(WorkerProcess worker, boolean sound) {
        if (sound && worker.isUsable() && !closed && idle.size() < limits.workers()) {
            idle.push(worker);
        } else {
            drop(worker);
            warmUp();
        }
    }

    /** Has every worker let go of its plugins, a busy one when its run ends. */
    public void unloadPlugins() {
        everyWorker().forEach(worker -> worker.tell(new Request.Unload()));
    }

    private synchronized List<WorkerProcess> everyWorker() {
        return List.copyOf(all);
    }

    public synchronized List<Status.WorkerState> states() {
        return all.stream()
                .map(worker -> worker.state(!idle.contains(worker)))
                .sorted(Comparator.comparingLong(Status.WorkerState::pid))
                .toList();
    }

    /** Has a server keep one worker ready. */
    public synchronized void warmUp() {
        try {
            if (settings.server() && !closed && idle.isEmpty() && reserve.hasRoomFor(0)) {
                idle.push(start());
                idle.element().tell(new Request.Prepare());
            }
        } catch (IOException failure) {
            LoggerFactory.getLogger(WorkerPool.class).warn("A worker could not be started: {}", failure.toString());
        }
    }

    private WorkerProcess start() throws IOException {
        if (closed) {
            throw new RefusedException("Polymine is stopping.");
        }
        reserve.requireRoomFor(0);
        WorkerProcess worker = new WorkerProcess(settings.product(), limits, folders.scratch());
        all.add(worker);
        return worker;
    }

    private void drop(WorkerProcess worker) {
        all.remove(worker);
        worker.kill();
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.clear();
        everyWorker().forEach(this::drop);
    }
}
