package org.polymine.metadata.task;

import java.util.List;
import java.util.Optional;
import org.polymine.metadata.internal.ObjectGraph;

/** Tasks as series of revisions. Names match in any letter case, and keep their first spelling. */
public final class TaskRepository {
    private static final String REVISIONS =
            "SELECT r FROM TaskRevisionEntity r, TaskEntity t WHERE r.taskId = t.id AND ";

    private final ObjectGraph graph;

    public TaskRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** Adds the next revision, and the task itself where it is new. */
    public TaskRevision addRevision(
            String name, String description, String document, List<TaskRevision.StepEntry> steps, String owner) {
        TaskEntity task = graph.named(TaskEntity.class, name).orElseGet(() -> {
            TaskEntity first = new TaskEntity();
            first.nameKey = graph.key(name);
            return graph.add(first, name, owner);
        });
        task.archived &= !task.deleted;
        task.deleted = false;
        TaskRevisionEntity revision = new TaskRevisionEntity();
        revision.taskId = task.id();
        revision.revision = ++task.latestRevision;
        revision.description = description;
        revision.document = document;
        graph.add(revision, task.name(), owner);
        for (TaskRevision.StepEntry given : steps) {
            StepEntity step = new StepEntity();
            step.revisionId = revision.id();
            step.stepKind = given.kind();
            step.subject = given.subject();
            step.needs = String.join(" ", given.needs());
            graph.add(step, given.name(), owner);
        }
        return describe(revision);
    }

    /** Each task's latest revision, by name. */
    public List<TaskRevision> latest() {
        return select(
                "r.revision = t.latestRevision AND t.deleted = FALSE AND t.nameKey LIKE ?1 ORDER BY t.nameKey",
                graph.anyKey());
    }

    public Optional<TaskRevision> latest(String name) {
        return select("r.revision = t.latestRevision AND t.deleted = FALSE AND t.nameKey = ?1", graph.key(name))
                .stream()
                .findFirst();
    }

    /** Its revisions stay, since runs refer to them. */
    public void delete(TaskRevision task) {
        graph.named(TaskEntity.class, task.task()).orElseThrow().deleted = true;
    }

    public void setArchived(TaskRevision task, boolean archived) {
        graph.named(TaskEntity.class, task.task()).orElseThrow().archived = archived;
    }

    /** Newest first. */
    public List<TaskRevision> revisions(String name, int offset, int limit) {
        return graph
                .page(
                        TaskRevisionEntity.class,
                        offset,
                        limit,
                        REVISIONS + "t.nameKey = ?1 ORDER BY r.revision DESC",
                        graph.key(name))
                .stream()
                .map(this::describe)
                .toList();
    }

    public Optional<TaskRevision> find(String name, int revision) {
        return select("t.nameKey = ?1 AND r.revision = ?2", graph.key(name), revision).stream()
                .findFirst();
    }

    private List<TaskRevision> select(String condition, Object... parameters) {
        return graph.list(TaskRevisionEntity.class, REVISIONS + condition, parameters).stream()
                .map(this::describe)
                .toList();
    }

    private TaskRevision describe(TaskRevisionEntity revision) {
        List<TaskRevision.StepEntry> steps = graph
                .list(
                        StepEntity.class,
                        "SELECT s FROM StepEntity s WHERE s.revisionId = ?1 ORDER BY s.id",
                        revision.id())
                .stream()
                .map(step -> new TaskRevision.StepEntry(
                        step.name(),
                        step.stepKind,
                        step.subject,
                        step.needs.isEmpty() ? List.of() : List.of(step.needs.split(" "))))
                .toList();
        return new TaskRevision(
                revision.id(),
                revision.name(),
                revision.revision,
                revision.description,
                revision.document,
                steps,
                revision.owner(),
                revision.created(),
                graph.get(TaskEntity.class, revision.taskId).archived);
    }
}
