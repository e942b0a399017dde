package org.polymine.service.internal.task;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.document.Rewriter;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskReader;
import org.polymine.engine.task.UnsoundTaskException;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.load.AllowedFolders;
import org.polymine.service.internal.schedule.Retirement;
import org.polymine.service.task.StaleEditException;

/** Checks documents and makes revisions of them, within one transaction. */
record TaskStore(Metadata metadata, AllowedFolders allowed, Caller caller) {
    /** Ends the transaction, so that comparing two long documents keeps nobody waiting. */
    static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient TaskRevision base;
        private final transient TaskRevision latest;

        Overtaken(TaskRevision base, TaskRevision latest) {
            this.base = base;
            this.latest = latest;
        }

        StaleEditException explained(String mine) {
            return new StaleEditException(
                    base.revision(),
                    TaskDescriptions.ofRevision(latest),
                    Diffs.between(base.document(), latest.document()),
                    Diffs.merge(base.document(), latest.document(), mine).orElse(null));
        }
    }

    Task planned(Task task) {
        Task planned = new HomeCatalog(metadata).pin(task).task();
        requireAllowedFiles(planned);
        return planned;
    }

    private void requireAllowedFiles(Task task) {
        for (Step step : task.steps()) {
            if (step instanceof Step.Source source && source.fetches() && source.connection() == null) {
                allowed.candidates(source.subject());
            }
        }
    }

    TaskRevision create(String document, @Nullable TaskRevision original) {
        Task task = TaskReader.read(document);
        metadata.tasks().latest(task.name()).ifPresent(taken -> {
            throw new RefusedException("There is " + (taken.archived() ? "an archived" : "a") + " task called '"
                    + taken.task() + "' already. Choose another name.");
        });
        return TaskService.addRevision(metadata, noWorseThan(original, task), document, caller);
    }

    TaskRevision save(String document) {
        Task task = TaskReader.read(document);
        return next(metadata.tasks().latest(task.name()), planned(task), document);
    }

    TaskRevision revise(String document, int base) {
        Task task = TaskReader.read(document);
        TaskRevision latest = TaskService.latest(metadata, task.name());
        if (latest.revision() != base && !latest.document().equals(document)) {
            throw new Overtaken(revision(metadata, latest, base), latest);
        }
        return next(Optional.of(latest), noWorseThan(latest, task), document);
    }

    TaskRevision duplicate(String name, String newName) {
        TaskRevision original = TaskService.latest(metadata, name);
        Map<String, Object> outline = TaskReader.outline(original.document());
        outline.put("name", Names.task(newName));
        return create(Rewriter.rewrite(original.document(), outline), original);
    }

    TaskRevision setArchived(String name, boolean archived) {
        TaskRevision task = TaskService.latest(metadata, name);
        metadata.tasks().setArchived(task, archived);
        if (archived) {
            Retirement.archived(metadata, task.task());
        }
        return TaskService.latest(metadata, name);
    }

    static TaskRevision revision(Metadata metadata, TaskRevision latest, int revision) {
        return metadata.tasks()
                .find(latest.task(), revision)
                .orElseThrow(() -> new NotFoundException("The task '" + latest.task() + "' has no revision " + revision
                        + ". Its latest is " + latest.revision() + "."));
    }

    private TaskRevision next(Optional<TaskRevision> latest, Task task, String document) {
        return latest.filter(revision -> revision.document().equals(document))
                .orElseGet(() -> TaskService.addRevision(metadata, task, document, caller));
    }

    /** A task whose plugin or table has gone can still be edited and copied, so long as that adds no problem. */
    private Task noWorseThan(@Nullable TaskRevision earlier, Task task) {
        try {
            return planned(task);
        } catch (UnsoundTaskException unsound) {
            if (earlier == null || !problemsOf(earlier).containsAll(unsound.problems())) {
                throw unsound;
            }
            requireAllowedFiles(task);
            return task;
        }
    }

    private List<String> problemsOf(TaskRevision revision) {
        try {
            new HomeCatalog(metadata).pin(TaskReader.read(revision.document()));
            return List.of();
        } catch (UnsoundTaskException unsound) {
            return unsound.problems();
        }
    }
}
