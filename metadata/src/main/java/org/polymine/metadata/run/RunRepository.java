package org.polymine.metadata.run;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;
import org.polymine.metadata.task.TaskRevision;

/** Runs, and so the queue. */
public final class RunRepository {
    private final ObjectGraph graph;

    public RunRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public Run queue(
            TaskRevision task,
            Run.Purpose purpose,
            @Nullable Long replayOf,
            String pins,
            String steps,
            String platformVersion,
            String owner) {
        RunEntity run = new RunEntity();
        run.number = lastNumber() + 1;
        run.purpose = purpose.name();
        run.replayOf = replayOf;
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

    /** Zero before the first run. */
    public long lastNumber() {
        return graph.first(Long.class, "SELECT MAX(r.number) FROM RunEntity r").orElse(0L);
    }

    public List<Run> running() {
        return describe(graph.list(RunEntity.class, "SELECT r FROM RunEntity r WHERE r.state = 'RUNNING'"));
    }

    /** The oldest queued run that is numbered above {@code after}, of a rehearsal or else of none. */
    public Optional<Run> nextQueued(long after, boolean ofRehearsal) {
        return describe(graph.page(
                        RunEntity.class,
                        0,
                        1,
                        "SELECT r FROM RunEntity r WHERE r.state = 'QUEUED' AND r.number > ?1 AND r.purpose "
                                + (ofRehearsal ? "=" : "<>") + " 'REHEARSAL' ORDER BY r.number",
                        after))
                .stream()
                .findFirst();
    }

    /** Newest first, without those of rehearsals; of all tasks where {@code task} is null. */
    public List<Run> page(@Nullable String task, int offset, int limit) {
        return describe(graph.page(
                RunEntity.class, offset, limit, "SELECT r" + listed(task) + " ORDER BY r.number DESC", keyOf(task)));
    }

    /** Of the runs that {@link #page} lists. */
    public long count(@Nullable String task) {
        return graph.first(Long.class, "SELECT COUNT(r)" + listed(task), keyOf(task))
                .orElseThrow();
    }

    private static String listed(@Nullable String task) {
        return " FROM RunEntity r WHERE r.purpose <> 'REHEARSAL'" + (task == null ? "" : " AND r.taskKey = ?1");
    }

    private static Object[] keyOf(@Nullable String task) {
        return Stream.ofNullable(task).map(ObjectGraph::key).toArray();
    }

    /** For each task, the number of its last real and successful run on another version of a plugin. Newest first. */
    public List<Long> lastOnOtherVersions(String algorithm, String sha256) {
        return graph.list(Long.class, """
                        SELECT MAX(r.number) FROM RunEntity r, LineageEdge e, PluginVersionEntity p
                        WHERE e.fromId = p.id AND e.toId = r.id AND p.name = ?1 AND p.sha256 <> ?2
                          AND r.state = 'SUCCEEDED' AND r.purpose = 'REAL' AND r.resultsDeleted = FALSE
                        GROUP BY r.taskKey
                        """, algorithm, sha256).stream()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Those that an object went into, newest first. */
    public List<Run> using(long objectId) {
        return describe(graph.list(
                RunEntity.class,
                "SELECT r FROM RunEntity r WHERE r.id IN (SELECT e.toId FROM LineageEdge e WHERE e.fromId = ?1) ORDER BY r.number DESC",
                objectId));
    }

    /** Those of tasks that have a step to publish this table, whether or not they made a version. Newest first. */
    public List<Run> publishing(String table) {
        return describe(graph.list(RunEntity.class, """
        SELECT r FROM RunEntity r WHERE r.id IN (
          SELECT e.toId FROM LineageEdge e, StepEntity s
          WHERE e.fromId = s.revisionId AND s.stepKind = 'publish' AND LOWER(s.subject) = ?1)
        ORDER BY r.number DESC
        """, ObjectGraph.key(table)));
    }

    /** The run that published a table version. */
    public Optional<Run> maker(long objectId) {
        return graph.first(
                        RunEntity.class,
                        "SELECT r FROM RunEntity r, LineageEdge e WHERE e.fromId = r.id AND e.toId = ?1",
                        objectId)
                .map(RunRepository::describe);
    }

    /** The replays and rehearsal runs that name this run as their original. */
    public List<Run> repeating(Run run) {
        return describe(graph.list(RunEntity.class, "SELECT r FROM RunEntity r WHERE r.replayOf = ?1", run.number()));
    }

    public void deleteResults(Run run) {
        graph.get(RunEntity.class, run.id()).resultsDeleted = true;
        graph.list(ResultEntity.class, "SELECT r FROM ResultEntity r WHERE r.runNumber = ?1", run.number())
                .forEach(graph::remove);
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
                Run.Purpose.valueOf(run.purpose),
                run.replayOf,
                run.pins,
                Run.State.valueOf(run.state),
                run.steps,
                run.owner(),
                run.created(),
                run.started == null ? null : Instant.ofEpochMilli(run.started),
                run.ended == null ? null : Instant.ofEpochMilli(run.ended),
                run.message,
                run.platformVersion,
                run.javaVersion,
                run.resultsDeleted);
    }
}
