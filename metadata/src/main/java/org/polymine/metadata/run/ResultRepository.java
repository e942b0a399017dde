package org.polymine.metadata.run;

import java.util.List;
import org.polymine.metadata.internal.ObjectGraph;

/** The results of successful runs. */
public final class ResultRepository {
    private static final String OF_REAL_RUNS =
            " FROM step_result r JOIN run n ON n.run_number = r.run_number WHERE n.purpose = 'REAL' AND n.task_key LIKE ?";

    private final ObjectGraph graph;

    public ResultRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public void add(Run run, String step, String kind, String algorithm, String folder, String summary) {
        ResultEntity result = new ResultEntity();
        result.runNumber = run.number();
        result.taskName = run.task();
        result.stepKind = kind;
        result.algorithm = algorithm;
        result.folder = folder;
        result.summary = summary;
        graph.link(run.id(), graph.add(result, step, run.owner()).id(), step);
    }

    /** In the order of the steps. */
    public List<StepResult> of(long run) {
        return withIds(
                "SELECT r.id FROM step_result r JOIN run n ON n.run_number = r.run_number WHERE r.run_number = ? AND n.task_key LIKE ? ORDER BY r.id",
                run,
                graph.anyKey());
    }

    /** Of real runs, the newest run's first. */
    public List<StepResult> page(int offset, int limit) {
        return limit == 0
                ? List.of()
                : withIds(
                        "SELECT r.id" + OF_REAL_RUNS
                                + " ORDER BY r.run_number DESC, r.id OFFSET ? ROWS FETCH NEXT ? ROWS ONLY",
                        graph.anyKey(),
                        offset,
                        limit);
    }

    /** Of one task's real runs, the newest run's first. */
    public List<StepResult> ofTask(String task, int limit) {
        return withIds(
                "SELECT r.id" + OF_REAL_RUNS
                        + " AND r.task_name = ? ORDER BY r.run_number DESC FETCH FIRST ? ROWS ONLY",
                graph.anyKey(),
                task,
                limit);
    }

    public long count() {
        return graph.sql(Number.class, "SELECT COUNT(*)" + OF_REAL_RUNS, graph.anyKey())
                .get(0)
                .longValue();
    }

    private List<StepResult> withIds(String sql, Object... parameters) {
        return describe(graph.sql(Long.class, sql, parameters).stream()
                .map(id -> graph.get(ResultEntity.class, id))
                .toList());
    }

    private static List<StepResult> describe(List<ResultEntity> results) {
        return results.stream()
                .map(result -> new StepResult(
                        result.id(),
                        result.runNumber,
                        result.taskName,
                        result.name(),
                        result.stepKind,
                        result.algorithm,
                        result.folder,
                        result.summary,
                        result.created()))
                .toList();
    }
}
