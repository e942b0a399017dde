package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Run;
import org.polymine.service.internal.plugin.PluginUses;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.task.HomeCatalog;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.internal.task.TaskService;
import org.polymine.service.plugin.Plugins;

/** What a rehearsal stores: which runs repeat which, task by task. */
record RehearsalScript(List<Entry> entries, int leftOut) {
    /**
     * One task.
     *
     * @param project its project's number; null stands for the first
     * @param original its last successful run; null where it has none on another version
     * @param control that run repeated as recorded; null where the recorded version is disabled
     * @param trial that run repeated on the rehearsed version
     * @param refusal why the task, as it was run or as it now stands, cannot be planned on the rehearsed version
     */
    record Entry(
            @Nullable Long project,
            String task,
            @Nullable Long original,
            @Nullable Long control,
            @Nullable Long trial,
            @Nullable String refusal,
            List<String> notes) {
        long projectNumber() {
            return requireNonNullElse(project, Metadata.FIRST_PROJECT);
        }

        Stream<Long> runs() {
            return Stream.concat(Stream.ofNullable(control), Stream.ofNullable(trial));
        }
    }

    /** A task that uses the plugin, with its last successful run on another version. */
    private record Candidate(Submissions submissions, Plugins.Use use, Optional<Run> original) {}

    /** Queues the runs of all projects' most recently run tasks, and checks the present revision of every task that follows the default. */
    static RehearsalScript queue(Submissions submissions, PluginVersion plugin, int limit) {
        Metadata home = submissions.metadata();
        List<Candidate> candidates = home.projects().all().stream()
                .flatMap(project -> candidates(submissions.in(project.number()), plugin))
                .sorted(Comparator.comparingLong(
                        candidate -> -candidate.original().map(Run::number).orElse(0L)))
                .toList();
        if (candidates.isEmpty()
                || (candidates.get(0).original().isEmpty()
                        && Versions.of(home, plugin.algorithm()).byDefault().equals(plugin))) {
            throw new RefusedException(
                    "There is nothing to rehearse version " + plugin.version() + " of " + plugin.algorithm()
                            + " on: no task that uses the plugin has run successfully on another version.");
        }
        List<Entry> entries = new ArrayList<>();
        int leftOut = 0;
        for (Candidate candidate : candidates) {
            Plugins.Use use = candidate.use();
            Metadata project = candidate.submissions().metadata();
            if (candidate.original().isPresent() && entries.size() < limit) {
                entries.add(repeat(candidate.submissions(), candidate.original().get(), plugin, use));
                continue;
            }
            String refusal = refusalToday(project, plugin, use);
            if (refusal == null && candidate.original().isPresent()) {
                leftOut++;
            } else if (use.pin() == null) {
                entries.add(new Entry(
                        project.project(),
                        use.task(),
                        null,
                        null,
                        null,
                        refusal,
                        refusal == null
                                ? List.of("It has no successful run to repeat, so only its settings were checked.")
                                : List.of()));
            }
        }
        return new RehearsalScript(entries, leftOut);
    }

    private static Stream<Candidate> candidates(Submissions submissions, PluginVersion plugin) {
        Metadata project = submissions.metadata();
        Map<String, Run> originals = project.runs().lastOnOtherVersions(plugin.algorithm(), plugin.sha256()).stream()
                .map(number -> RunService.find(project, number))
                .collect(toMap(Run::task, run -> run));
        return PluginUses.of(project, plugin.algorithm()).stream()
                .collect(toMap(
                        Plugins.Use::task,
                        use -> use,
                        (one, other) -> one.pin() == null ? one : other,
                        LinkedHashMap::new))
                .values()
                .stream()
                .map(use -> new Candidate(submissions, use, Optional.ofNullable(originals.get(use.task()))));
    }

    private static Entry repeat(Submissions submissions, Run original, PluginVersion plugin, Plugins.Use use) {
        Metadata metadata = submissions.metadata();
        List<String> notes = new ArrayList<>();
        if (use.pin() != null) {
            notes.add("The task pins " + new PluginRef(plugin.algorithm(), use.pin())
                    + ", and so does not follow the default.");
        }
        if (TaskService.latest(metadata, use.task()).revision() != original.revision()) {
            notes.add(
                    "The task has been edited since that run, and of its present revision only the settings were checked.");
        }
        String refusal = refusalToday(metadata, plugin, use);
        if (refusal == null) {
            try {
                Pins substituted = submissions.substituting(original, plugin);
                boolean repeatable =
                        Pins.of(original).pluginVersions(metadata).stream().noneMatch(PluginVersion::disabled);
                Long control = repeatable
                        ? submissions
                                .repeat(original, Pins.of(original), Run.Purpose.REHEARSAL)
                                .number()
                        : null;
                return new Entry(
                        metadata.project(),
                        use.task(),
                        original.number(),
                        control,
                        submissions
                                .repeat(original, substituted, Run.Purpose.REHEARSAL)
                                .number(),
                        null,
                        notes);
            } catch (RefusedException unplanned) {
                refusal = unplanned.getMessage();
            }
        }
        return new Entry(metadata.project(), use.task(), original.number(), null, null, refusal, notes);
    }

    private static @Nullable String refusalToday(Metadata metadata, PluginVersion plugin, Plugins.Use use) {
        try {
            if (use.pin() == null) {
                HomeCatalog.withDefault(metadata, plugin)
                        .pin(TaskReader.read(
                                TaskService.latest(metadata, use.task()).document()));
            }
            return null;
        } catch (RefusedException refusal) {
            return refusal.getMessage();
        }
    }
}
