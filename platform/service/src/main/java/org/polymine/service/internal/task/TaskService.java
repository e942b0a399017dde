package org.polymine.service.internal.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.Planner;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskReader;
import org.polymine.engine.task.TaskWriter;
import org.polymine.engine.task.UnsoundTaskException;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.cube.Star;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.AllowedFolders;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.model.Registry;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.task.StepPreview;
import org.polymine.service.task.TaskDraft;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.Tasks;

/** {@link Tasks} in a home's metadata. */
public final class TaskService implements Tasks {
    private final Storage storage;
    private final Rights rights;
    private final Previews previews;
    private final AllowedFolders allowed;

    public TaskService(Storage storage, Rights rights, WorkerPool workers, Fetcher fetcher) {
        this.previews = new Previews(storage, workers, fetcher);
        this.allowed = fetcher.allowed();
        this.storage = storage;
        this.rights = rights;
    }

    @Override
    public String compose(Caller caller, TaskDraft draft) {
        rights.requireUser(caller);
        CubeQuery slice = draft.slice();
        return Drafts.document(
                draft,
                slice == null
                        ? List.of(new Step.Source("data", draft.table(), Map.of(), draft.roles()))
                        : storage.metadata()
                                .call(metadata -> Star.find(metadata, slice.cube()))
                                .steps(slice.where(), "data"));
    }

    @Override
    public List<String> check(Caller caller, String document) {
        rights.requireUser(caller);
        try {
            Task task = TaskReader.read(document);
            storage.metadata().run(metadata -> planned(metadata, task));
            return List.of();
        } catch (UnsoundTaskException unsound) {
            return unsound.problems();
        } catch (RefusedException malformed) {
            return List.of(Failures.describe(malformed));
        }
    }

    @Override
    public StepPreview preview(Caller caller, String document, String step) {
        rights.requireUser(caller);
        return previews.of(TaskReader.read(document, step), step);
    }

    @Override
    public Schema columns(Caller caller, String document, String step) {
        rights.requireUser(caller);
        Task task = TaskReader.read(document, step);
        return storage.metadata()
                .call(metadata -> Planner.columns(task, new HomeCatalog(metadata), step))
                .orElseGet(() -> previews.of(task, step).head().schema());
    }

    @Override
    public Map<String, Object> outline(Caller caller, String document) {
        rights.requireUser(caller);
        return TaskReader.outline(document);
    }

    @Override
    public String write(Caller caller, Map<String, Object> outline) {
        rights.requireUser(caller);
        return TaskWriter.write(outline);
    }

    @Override
    public TaskInfo create(Caller caller, String document) {
        return store(caller, document, false);
    }

    @Override
    public TaskInfo save(Caller caller, String document) {
        return store(caller, document, true);
    }

    private TaskInfo store(Caller caller, String document, boolean mayRevise) {
        rights.requireUser(caller);
        Task task = TaskReader.read(document);
        TaskInfo stored = storage.metadata().call(metadata -> {
            Optional<TaskRevision> latest = metadata.tasks().latest(task.name());
            if (latest.isPresent() && !mayRevise) {
                throw new RefusedException(
                        "There is a task called '" + latest.get().task() + "' already. Choose another name.");
            }
            Task planned = planned(metadata, task);
            return describe(
                    metadata,
                    latest.filter(revision -> revision.document().equals(document))
                            .orElseGet(() -> addRevision(metadata, planned, document, caller)));
        });
        storage.changes().announce(Polymine.Topic.TASKS);
        return stored;
    }

    private Task planned(Metadata metadata, Task task) {
        Pins pins = new HomeCatalog(metadata).pin(task);
        pins.fetchingSteps().stream()
                .filter(source -> source.connection() == null)
                .forEach(source -> allowed.candidates(source.subject()));
        return pins.task();
    }

    public static TaskRevision addRevision(Metadata metadata, Task task, String document, Caller caller) {
        List<TaskRevision.StepEntry> steps = task.steps().stream()
                .map(step -> new TaskRevision.StepEntry(step.name(), step.kind(), subjectOf(step), step.needs()))
                .toList();
        return metadata.tasks().addRevision(task.name(), task.description(), document, steps, caller.name());
    }

    private static String subjectOf(Step step) {
        String connection = step instanceof Step.Source source
                ? source.connection()
                : step instanceof Step.Publish publish ? publish.connection() : null;
        return Fetcher.origin(connection, step.subject());
    }

    @Override
    public void delete(Caller caller, String name) {
        rights.requireUser(caller);
        storage.metadata().run(metadata -> metadata.tasks().delete(latest(metadata, name)));
        storage.changes().announce(Polymine.Topic.TASKS);
    }

    @Override
    public List<TaskInfo> list(Caller caller) {
        rights.requireUser(caller);
        return storage.metadata()
                .call(metadata -> metadata.tasks().latest().stream()
                        .map(task -> describe(metadata, task))
                        .toList());
    }

    @Override
    public TaskInfo get(Caller caller, String name) {
        rights.requireUser(caller);
        return storage.metadata().call(metadata -> describe(metadata, latest(metadata, name)));
    }

    public static TaskRevision latest(Metadata metadata, String name) {
        return metadata.tasks()
                .latest(Names.task(name))
                .orElseThrow(() -> new NotFoundException(
                        "There is no task '" + name + "'. Save it first, or see the list of tasks."));
    }

    private static List<String> missing(Metadata metadata, TaskRevision task) {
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

    private static TaskInfo describe(Metadata metadata, TaskRevision task) {
        return new TaskInfo(
                task.task(),
                task.description(),
                task.revision(),
                task.document(),
                task.steps().stream()
                        .map(step -> new TaskInfo.StepInfo(step.name(), step.kind(), step.subject(), step.needs()))
                        .toList(),
                missing(metadata, task),
                task.owner(),
                task.created());
    }
}
