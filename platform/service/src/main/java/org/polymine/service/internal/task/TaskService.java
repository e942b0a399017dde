package org.polymine.service.internal.task;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.document.Rewriter;
import org.polymine.engine.document.TaskReview;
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
import org.polymine.service.internal.cube.Star;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.AllowedFolders;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.schedule.Retirement;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.task.DocumentDiff;
import org.polymine.service.task.Mistakes;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.StepPreview;
import org.polymine.service.task.TaskDraft;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskQuery;
import org.polymine.service.task.Tasks;

/** {@link Tasks} in a home's metadata. */
public final class TaskService implements Tasks {
    private final Storage storage;
    private final Previews previews;
    private final AllowedFolders allowed;

    public TaskService(Storage storage, WorkerPool workers, Fetcher fetcher) {
        this.previews = new Previews(storage, workers, fetcher);
        this.allowed = fetcher.allowed();
        this.storage = storage;
    }

    @Override
    public String compose(Caller caller, TaskDraft draft) {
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
        try {
            Task task = TaskReader.read(document);
            storage.metadata().run(metadata -> new TaskStore(metadata, allowed, caller).planned(task));
            return List.of();
        } catch (UnsoundTaskException unsound) {
            return unsound.problems();
        } catch (RefusedException malformed) {
            return List.of(Failures.describe(malformed));
        }
    }

    @Override
    public Mistakes review(Caller caller, String document) {
        TaskReview review = TaskReview.of(
                document,
                task -> storage.metadata().run(metadata -> new TaskStore(metadata, allowed, caller).planned(task)));
        return new Mistakes(review.general(), review.steps());
    }

    @Override
    public StepPreview preview(Caller caller, String document, String step) {
        return previews.of(TaskReader.read(document, step), step);
    }

    @Override
    public Schema columns(Caller caller, String document, String step) {
        Task task = TaskReader.read(document, step);
        return storage.metadata()
                .call(metadata -> Planner.columns(task, new HomeCatalog(metadata), step))
                .orElseGet(() -> previews.of(task, step).head().schema());
    }

    @Override
    public Map<String, Object> outline(Caller caller, String document) {
        return TaskReader.outline(document);
    }

    @Override
    public String write(Caller caller, Map<String, Object> outline) {
        return TaskWriter.write(outline);
    }

    @Override
    public String rewrite(Caller caller, String document, Map<String, Object> outline) {
        return Rewriter.rewrite(document, outline);
    }

    @Override
    public TaskInfo create(Caller caller, String document) {
        return change(caller, store -> store.create(document, null));
    }

    @Override
    public TaskInfo save(Caller caller, String document) {
        return change(caller, store -> store.save(document));
    }

    @Override
    public TaskInfo revise(Caller caller, String document, int base) {
        try {
            return change(caller, store -> store.revise(document, base));
        } catch (TaskStore.Overtaken overtaken) {
            throw overtaken.explained(document);
        }
    }

    @Override
    public TaskInfo duplicate(Caller caller, String name, String newName) {
        return change(caller, store -> store.duplicate(name, newName));
    }

    @Override
    public TaskInfo setArchived(Caller caller, String name, boolean archived) {
        TaskInfo task = change(caller, store -> store.setArchived(name, archived));
        announceRetirement();
        return task;
    }

    private TaskInfo change(Caller caller, Function<TaskStore, TaskRevision> change) {
        TaskInfo changed = storage.metadata()
                .call(metadata ->
                        new TaskDescriptions(metadata).of(change.apply(new TaskStore(metadata, allowed, caller))));
        storage.changes().announce(Polymine.Topic.TASKS);
        return changed;
    }

    @Override
    public List<RevisionInfo> revisions(Caller caller, String name, int offset, int limit) {
        Paging.check(offset, limit);
        return storage.metadata()
                .call(metadata -> metadata
                        .tasks()
                        .revisions(latest(metadata, name).task(), offset, limit)
                        .stream()
                        .map(TaskDescriptions::ofRevision)
                        .toList());
    }

    @Override
    public RevisionInfo revision(Caller caller, String name, int revision) {
        return TaskDescriptions.ofRevision(
                storage.metadata().call(metadata -> TaskStore.revision(metadata, latest(metadata, name), revision)));
    }

    @Override
    public DocumentDiff diff(Caller caller, String before, String after) {
        return Diffs.between(before, after);
    }

    public static TaskRevision addRevision(Metadata metadata, Task task, String document, Caller caller) {
        if (metadata.tasks().latest(task.name()).filter(TaskRevision::archived).isPresent()) {
            throw new RefusedException("The task '" + task.name() + "' is archived. Unarchive it to change it.");
        }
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
        storage.metadata().run(metadata -> {
            TaskRevision task = latest(metadata, name);
            metadata.tasks().delete(task);
            Retirement.deleted(metadata, task.task());
        });
        storage.changes().announce(Polymine.Topic.TASKS);
        announceRetirement();
    }

    private void announceRetirement() {
        storage.changes().announce(Polymine.Topic.SCHEDULES);
        storage.changes().announce(Polymine.Topic.ALERTS);
    }

    @Override
    public List<TaskInfo> list(Caller caller) {
        return list(task -> true);
    }

    @Override
    public List<TaskInfo> search(Caller caller, TaskQuery query) {
        return list(task -> TaskDescriptions.matches(task, query));
    }

    private List<TaskInfo> list(Predicate<TaskRevision> wanted) {
        return storage.metadata()
                .call(metadata -> metadata.tasks().latest().stream()
                        .filter(wanted)
                        .map(new TaskDescriptions(metadata)::of)
                        .toList());
    }

    @Override
    public TaskInfo get(Caller caller, String name) {
        return storage.metadata().call(metadata -> new TaskDescriptions(metadata).of(latest(metadata, name)));
    }

    public static TaskRevision latest(Metadata metadata, String name) {
        return metadata.tasks()
                .latest(Names.task(name))
                .orElseThrow(() -> new NotFoundException(
                        "There is no task '" + name + "'. Save it first, or see the list of tasks."));
    }
}
