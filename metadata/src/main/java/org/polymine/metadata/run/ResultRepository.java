package org.polymine.metadata.run;

import java.util.List;
import org.polymine.metadata.internal.ObjectGraph;

/** The results of successful runs. */
public final class ResultRepository {
    private static final String OF_REAL_RUNS =
            " FROM ResultEntity r, RunEntity n WHERE n.number = r.runNumber AND n.purpose = 'REAL'";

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
        return describe(graph.list(
                ResultEntity.class, "SELECT r FROM ResultEntity r WHERE r.runNumber = ?1 ORDER BY r.id", run));
    }

    /** Of real runs, the newest run's first. */
    public List<StepResult> page(int offset, int limit) {
        return describe(graph.page(
                ResultEntity.class, offset, limit, "SELECT r" + OF_REAL_RUNS + " ORDER BY r.runNumber DESC, r.id"));
    }

    /** Of one task's real runs, the newest run's first. */
    public List<StepResult> ofTask(String task, int limit) {
        return describe(graph.page(
                ResultEntity.class,
                0,
                limit,
                "SELECT r" + OF_REAL_RUNS + " AND r.taskName = ?1 ORDER BY r.runNumber DESC",
                task));
    }

    public long count() {
        return graph.first(Long.class, "SELECT COUNT(r)" + OF_REAL_RUNS).orElseThrow();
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
