package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
     * @param original its last successful run; null where it has none on another version
     * @param control that run repeated as recorded; null where the recorded version is disabled
     * @param trial that run repeated on the rehearsed version
     * @param refusal why the task, as it was run or as it now stands, cannot be planned on the rehearsed version
     */
    record Entry(
            String task,
            @Nullable Long original,
            @Nullable Long control,
            @Nullable Long trial,
            @Nullable String refusal,
            List<String> notes) {}

    Stream<Long> runs() {
        return entries.stream()
                .flatMap(entry -> Stream.concat(Stream.ofNullable(entry.control()), Stream.ofNullable(entry.trial())));
    }

    /** Queues the runs of the most recently run tasks, and checks the present revision of every task that follows the default. */
    static RehearsalScript queue(Submissions submissions, PluginVersion plugin, int limit) {
        Metadata metadata = submissions.metadata();
        Map<String, Plugins.Use> uses = PluginUses.of(metadata, plugin.algorithm()).stream()
                .collect(Collectors.toMap(
                        Plugins.Use::task,
                        use -> use,
                        (one, other) -> one.pin() == null ? one : other,
                        LinkedHashMap::new));
        List<Run> originals = metadata.runs().lastOnOtherVersions(plugin.algorithm(), plugin.sha256()).stream()
                .map(number -> RunService.find(metadata, number))
                .filter(run -> uses.containsKey(run.task()))
                .toList();
        if (uses.isEmpty()
                || (originals.isEmpty()
                        && Versions.of(metadata, plugin.algorithm()).byDefault().equals(plugin))) {
            throw new RefusedException(
                    "There is nothing to rehearse version " + plugin.version() + " of " + plugin.algorithm()
                            + " on: no task that uses the plugin has run successfully on another version.");
        }
        List<Entry> entries = new ArrayList<>();
        originals.stream()
                .limit(limit)
                .forEach(original -> entries.add(
                        repeat(submissions, original, plugin, requireNonNull(uses.remove(original.task())))));
        int leftOut = 0;
        for (Plugins.Use use : uses.values()) {
            String refusal = refusalToday(metadata, plugin, use);
            if (refusal == null && originals.stream().anyMatch(run -> run.task().equals(use.task()))) {
                leftOut++;
            } else if (use.pin() == null) {
                entries.add(new Entry(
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
        return new Entry(use.task(), original.number(), null, null, refusal, notes);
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
