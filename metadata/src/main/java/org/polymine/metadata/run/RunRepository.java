package org.polymine.metadata.run;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;
import org.polymine.metadata.task.TaskRevision;

/** Runs, and so the queue. */
public final class RunRepository {
    private static final String IN_STATE = " FROM run --DERBY-PROPERTIES index=run_by_state\n WHERE state = ?";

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
        run.taskKey = graph.key(task.task());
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
        run.queuedBy = owner;
        graph.link(task.id(), graph.add(run, task.task(), owner).id(), null);
        run.queued = run.created().toEpochMilli();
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
        return withIds("SELECT id FROM run WHERE run_number = ? AND task_key LIKE ?", number, graph.anyKey()).stream()
                .findFirst();
    }

    /** Of all projects, which share the numbers. Zero before the first run. */
    public long lastNumber() {
        return graph.sql(Long.class, "SELECT MAX(run_number) FROM run").stream()
                .findFirst()
                .orElse(0L);
    }

    public List<Run> running() {
        return withIds("SELECT id" + IN_STATE + " AND task_key LIKE ?", Run.State.RUNNING.name(), graph.anyKey());
    }

    public Map<Run.State, Long> countsOfAllProjects() {
        return Stream.of(Run.State.values())
                .collect(toMap(
                        state -> state,
                        state -> graph.sql(Number.class, "SELECT COUNT(*)" + IN_STATE, state.name())
                                .get(0)
                                .longValue()));
    }

    /** The numbers of those in a state whose results have not been deleted, but for the runs of rehearsals. */
    public List<Long> numbers(Run.State state) {
        return graph.sql(
                Long.class,
                "SELECT run_number" + IN_STATE
                        + " AND task_key LIKE ? AND results_deleted = FALSE AND purpose <> 'REHEARSAL'",
                state.name(),
                graph.anyKey());
    }

    /** All projects' queued runs that are numbered above {@code after}, in no order. */
    public List<WaitingRun> waiting(long after) {
        return graph
                .sql(
                        Object[].class,
                        "SELECT run_number, queued_by, task_key, priority, purpose" + IN_STATE,
                        Run.State.QUEUED.name())
                .stream()
                .map(row -> new WaitingRun(
                        (Long) row[0],
                        (String) row[1],
                        ObjectGraph.projectOf((String) row[2]),
                        ObjectGraph.unscoped((String) row[2]),
                        (Integer) row[3],
                        row[4].equals(Run.Purpose.REHEARSAL.name())))
                .filter(run -> run.number() > after)
                .toList();
    }

    /** The numbers of the earlier failed runs of a run's task. */
    public List<Long> failedBefore(Run run) {
        return graph.sql(
                Long.class,
                "SELECT run_number" + IN_STATE + " AND task_key = ? AND run_number < ?",
                Run.State.FAILED.name(),
                graph.key(run.task()),
                run.number());
    }

    public void prioritize(Run run, int priority) {
        graph.get(RunEntity.class, run.id()).priority = priority;
    }

    /** Newest first. */
    public List<Run> page(RunFilter filter, int offset, int limit) {
        List<Object> parameters = new ArrayList<>();
        String sql = "SELECT id" + filter.clauses(graph, parameters)
                + " ORDER BY run_number DESC OFFSET ? ROWS FETCH NEXT ? ROWS ONLY";
        parameters.addAll(List.of(offset, limit));
        return limit == 0 ? List.of() : withIds(sql, parameters.toArray());
    }

    public long count(RunFilter filter) {
        List<Object> parameters = new ArrayList<>();
        String sql = "SELECT COUNT(*)" + filter.clauses(graph, parameters);
        return graph.sql(Number.class, sql, parameters.toArray()).get(0).longValue();
    }

    private List<Run> withIds(String sql, Object... parameters) {
        return graph.sql(Long.class, sql, parameters).stream()
                .map(id -> describe(graph.get(RunEntity.class, id)))
                .toList();
    }

    /** For each task, the number of its last real and successful run on another version of a plugin. Newest first. */
    public List<Long> lastOnOtherVersions(String algorithm, String sha256) {
        return graph.list(Long.class, """
                        SELECT MAX(r.number) FROM RunEntity r, LineageEdge e, PluginVersionEntity p
                        WHERE e.fromId = p.id AND e.toId = r.id AND p.name = ?1 AND p.sha256 <> ?2
                          AND r.state = 'SUCCEEDED' AND r.purpose = 'REAL' AND r.resultsDeleted = FALSE AND r.taskKey LIKE ?3
                        GROUP BY r.taskKey
                        """, algorithm, sha256, graph.anyKey()).stream()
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
        SELECT r FROM RunEntity r WHERE r.taskKey LIKE ?2 AND r.id IN (
          SELECT e.toId FROM LineageEdge e, StepEntity s
          WHERE e.fromId = s.revisionId AND s.stepKind = 'publish' AND LOWER(s.subject) = ?1)
        ORDER BY r.number DESC
        """, ObjectGraph.fold(table), graph.anyKey()));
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
                run.project(),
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
