package org.polymine.metadata.run;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;
import org.polymine.metadata.task.TaskRevision;

/** Runs, and so the queue. */
public final class RunRepository {
    private final ObjectGraph graph;

    public RunRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public Run queue(TaskRevision task, String pins, String steps, String platformVersion, String owner) {
        RunEntity run = new RunEntity();
        run.number =
                graph.first(Long.class, "SELECT MAX(r.number) FROM RunEntity r").orElse(0L) + 1;
        run.taskKey = ObjectGraph.key(task.task());
        run.revision = task.revision();
        run.pins = pins;
        run.state = Run.State.QUEUED.name();
        run.steps = steps;
        run.platformVersion = platformVersion;
        graph.link(task.id(), graph.add(run, task.task(), owner).id(), null);
        return describe(run);
    }

    /** The versions are recorded again, since a run may wait in the queue through an upgrade. */
    public Run start(Run queued, String platformVersion, String javaVersion) {
        RunEntity run = graph.get(RunEntity.class, queued.id());
        run.state = Run.State.RUNNING.name();
        run.started = System.currentTimeMillis();
        run.platformVersion = platformVersion;
        run.javaVersion = javaVersion;
        return describe(run);
    }

    public void end(Run unfinished, Run.State state, String steps, @Nullable String message) {
        RunEntity run = graph.get(RunEntity.class, unfinished.id());
        run.state = state.name();
        run.steps = steps;
        run.ended = System.currentTimeMillis();
        run.message = message;
    }

    public Optional<Run> find(long number) {
        return graph.first(RunEntity.class, "SELECT r FROM RunEntity r WHERE r.number = ?1", number)
                .map(RunRepository::describe);
    }

    /** Oldest first, from those numbered above {@code after}. */
    public List<Run> inState(Run.State state, long after, int limit) {
        return describe(graph.page(
                RunEntity.class,
                0,
                limit,
                "SELECT r FROM RunEntity r WHERE r.state = ?1 AND r.number > ?2 ORDER BY r.number",
                state.name(),
                after));
    }

    /** Newest first; of all tasks where {@code task} is null. */
    public List<Run> page(@Nullable String task, int offset, int limit) {
        return describe(
                task == null
                        ? graph.page(RunEntity.class, offset, limit, "SELECT r FROM RunEntity r ORDER BY r.number DESC")
                        : graph.page(
                                RunEntity.class,
                                offset,
                                limit,
                                "SELECT r FROM RunEntity r WHERE r.taskKey = ?1 ORDER BY r.number DESC",
                                ObjectGraph.key(task)));
    }

    public long count(@Nullable String task) {
        return (task == null
                        ? graph.first(Long.class, "SELECT COUNT(r) FROM RunEntity r")
                        : graph.first(
                                Long.class,
                                "SELECT COUNT(r) FROM RunEntity r WHERE r.taskKey = ?1",
                                ObjectGraph.key(task)))
                .orElseThrow();
    }

    private static List<Run> describe(List<RunEntity> runs) {
        return runs.stream().map(RunRepository::describe).toList();
    }

    private static Run describe(RunEntity run) {
        return new Run(
                run.id(),
                run.number,
                run.name(),
                run.revision,
                run.pins,
                Run.State.valueOf(run.state),
                run.steps,
                run.owner(),
                run.created(),
                run.started == null ? null : Instant.ofEpochMilli(run.started),
                run.ended == null ? null : Instant.ofEpochMilli(run.ended),
                run.message,
                run.platformVersion,
                run.javaVersion);
    }
}
