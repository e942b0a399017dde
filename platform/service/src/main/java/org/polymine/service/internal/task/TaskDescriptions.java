package org.polymine.service.internal.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskReader;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.internal.model.Registry;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskQuery;

/** Tells of tasks, within one transaction. */
record TaskDescriptions(Metadata metadata) {
    TaskInfo of(TaskRevision task) {
        return new TaskInfo(
                task.task(),
                task.description(),
                task.revision(),
                task.document(),
                task.steps().stream()
                        .map(step -> new TaskInfo.StepInfo(step.name(), step.kind(), step.subject(), step.needs()))
                        .toList(),
                missing(task),
                task.owner(),
                task.created(),
                task.archived());
    }

    static RevisionInfo ofRevision(TaskRevision task) {
        return new RevisionInfo(task.task(), task.revision(), task.document(), task.owner(), task.created());
    }

    static boolean matches(TaskRevision task, TaskQuery query) {
        String document = task.document().toLowerCase(Locale.ROOT);
        return task.archived() == query.archived()
                && Stream.of(query.words().toLowerCase(Locale.ROOT).split("(?U)\\s+", -1))
                        .allMatch(document::contains)
                && (query.owner() == null || query.owner().equalsIgnoreCase(task.owner()))
                && (query.table() == null
                        || task.steps().stream()
                                .filter(step -> List.of("source", "publish").contains(step.kind()))
                                .map(step -> step.subject().replaceFirst("@[0-9]+$", ""))
                                .anyMatch(query.table()::equalsIgnoreCase))
                && (query.method() == null
                        || TaskReader.read(task.document()).algorithms().stream()
                                .map(reference -> PluginRef.parse(reference).id())
                                .anyMatch(query.method()::equalsIgnoreCase));
    }

    private List<String> missing(TaskRevision task) {
        List<String> missing = new ArrayList<>();
        Task read = TaskReader.read(task.document());
        for (Step step : read.steps()) {
            if (step instanceof Step.Source source
                    && !source.fetches()
                    && StoredTables.lookUp(metadata, source.subject()).isEmpty()) {
                missing.add("There is no table '" + source.subject() + "'.");
            }
        }
        for (Step step : read.steps()) {
            try {
                if (step instanceof Step.Saved) {
                    new Registry(metadata).find(step.subject());
                }
            } catch (RefusedException refusal) {
                missing.add(Failures.describe(refusal));
            }
        }
        for (String reference : read.algorithms()) {
            try {
                Versions.usable(metadata, reference);
            } catch (RefusedException refusal) {
                missing.add(Failures.describe(refusal));
            }
        }
        return missing.stream().distinct().toList();
    }
}
