package org.polymine.metadata.run;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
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

    public Run queue(
            TaskRevision task,
            Run.Purpose purpose,
            @Nullable Long replayOf,
            Run.Terms terms,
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
        run.priority = terms.priority();
        run.schedule = terms.schedule();
        run.upTo = terms.upTo();
        run.fresh = terms.fresh();
        run.retryOf = terms.retryOf();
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

    /** The queued runs that are numbered above {@code after}, in no order. */
    public List<WaitingRun> waiting(long after) {
        return graph
                .list(
                        Object[].class,
                        "SELECT r.number, r.owner, r.taskKey, r.priority, r.purpose FROM RunEntity r WHERE r.state = 'QUEUED'")
                .stream()
                .map(row -> new WaitingRun(
                        (Long) row[0],
                        (String) row[1],
                        (String) row[2],
                        (Integer) row[3],
                        row[4].equals(Run.Purpose.REHEARSAL.name())))
                .filter(run -> run.number() > after)
                .toList();
    }

    /** The numbers of the earlier failed runs of a run's task. */
    public List<Long> failedBefore(Run run) {
        return graph.list(
                Long.class,
                "SELECT r.number FROM RunEntity r WHERE r.state = 'FAILED' AND r.taskKey = ?1 AND r.number < ?2",
                ObjectGraph.key(run.task()),
                run.number());
    }

    public void prioritize(Run run, int priority) {
        graph.get(RunEntity.class, run.id()).priority = priority;
    }

    /** Newest first. */
    public List<Run> page(RunFilter filter, int offset, int limit) {
        List<Object> parameters = new ArrayList<>();
        // Numbers first, since sorting whole rows would copy their pins.
        String numbers = "SELECT r.number" + filter.clauses(parameters) + " ORDER BY r.number DESC";
        return graph.page(Long.class, offset, limit, numbers, parameters.toArray()).stream()
                .map(number -> find(number).orElseThrow())
                .toList();
    }

    public long count(RunFilter filter) {
        List<Object> parameters = new ArrayList<>();
        String count = "SELECT COUNT(r)" + filter.clauses(parameters);
        return graph.first(Long.class, count, parameters.toArray()).orElseThrow();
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
                run.resultsDeleted,
                new Run.Terms(run.priority, run.schedule, run.upTo, run.fresh, run.retryOf));
    }
}
