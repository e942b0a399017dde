package org.polymine.service.internal.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.service.internal.task.TaskService;
import org.polymine.service.run.Trend;

/** Turns a task's results into a series for each figure. */
final class Trends {
    private static final int RESULTS = 1_000;

    private Trends() {}

    static List<Trend> of(Metadata metadata, String task) {
        Map<List<String>, List<Trend.Point>> series = new LinkedHashMap<>();
        for (StepResult result :
                metadata.results().ofTask(TaskService.latest(metadata, task).task(), RESULTS)) {
            OpenedResult.describe(result)
                    .summary()
                    .forEach((figure, value) -> series.computeIfAbsent(
                                    List.of(result.step(), figure), unseen -> new ArrayList<>())
                            .add(0, new Trend.Point(result.run(), result.created(), value.doubleValue())));
        }
        return series.entrySet().stream()
                .map(entry -> new Trend(entry.getKey().get(0), entry.getKey().get(1), entry.getValue()))
                .toList();
    }
}
