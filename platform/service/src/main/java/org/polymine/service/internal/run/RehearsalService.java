package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.PluginRef;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Rehearsal;
import org.polymine.metadata.run.Run;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.plugin.PluginUses;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.run.RehearsalInfo;
import org.polymine.service.run.RehearsalReport;
import org.polymine.service.run.RehearsalReport.Verdict;
import org.polymine.service.run.Rehearsals;

/**
 * {@link Rehearsals}. Each real run is repeated twice: as recorded, and then on the rehearsed version. The first gives a
 * time taken under the same conditions, and shows whether the result could be repeated at all.
 */
public final class RehearsalService implements Rehearsals {
    private static final int LISTED = 10;

    /** What a rehearsal stores. */
    private record Script(List<Pair> pairs, int leftOut) {}

    /**
     * The runs that repeat one real run.
     *
     * @param control null where the recorded version is disabled
     * @param trial null where the task could not be planned, and then {@code refusal} says why
     */
    private record Pair(
            long original,
            @Nullable Long control,
            @Nullable Long trial,
            @Nullable String refusal,
            @Nullable String pin) {}

    private final Storage storage;
    private final Rights rights;
    private final RunQueue queue;
    private final Comparisons comparisons;

    public RehearsalService(Storage storage, Rights rights, RunQueue queue, Comparisons comparisons) {
        this.storage = storage;
        this.rights = rights;
        this.queue = queue;
        this.comparisons = comparisons;
    }

    @Override
    public RehearsalReport start(Caller caller, String reference, int tasks) {
        rights.requireAdministrator(caller);
        if (tasks < 1 || tasks > MAX_TASKS) {
            throw new RefusedException("A rehearsal takes from 1 to " + MAX_TASKS + " tasks, not " + tasks + ".");
        }
        Rehearsal rehearsal = storage.metadata().call(metadata -> {
            PluginRef wanted = PluginRef.parse(reference);
            Versions versions = Versions.of(metadata, wanted.id());
            PluginVersion plugin = Versions.enabled(versions.awaited(wanted).orElseGet(versions::byDefault));
            Script script = queueAll(new Submissions(metadata, caller, queue.platformVersion()), plugin, tasks);
            return metadata.rehearsals().add(plugin.algorithm(), plugin.sha256(), Json.write(script), caller.name());
        });
        storage.changes().announce(Polymine.Topic.PLUGINS);
        queue.startWaiting();
        return get(caller, rehearsal.number());
    }

    private static Script queueAll(Submissions submissions, PluginVersion plugin, int tasks) {
        Metadata metadata = submissions.metadata();
        Map<String, Plugins.Use> uses = PluginUses.of(metadata, plugin.algorithm()).stream()
                .collect(Collectors.toMap(
                        Plugins.Use::task, use -> use, (one, other) -> one.pin() == null ? one : other));
        List<Run> originals = metadata.runs().lastOnOtherVersions(plugin.algorithm(), plugin.sha256()).stream()
                .map(number -> RunService.find(metadata, number))
                .filter(run -> uses.containsKey(run.task()))
                .toList();
        if (originals.isEmpty()) {
            throw new RefusedException(
                    "There is nothing to rehearse version " + plugin.version() + " of " + plugin.algorithm()
                            + " on: no task that uses the plugin has run successfully on another version.");
        }
        List<Pair> pairs = originals.stream()
                .limit(tasks)
                .map(original -> queuePair(
                        submissions,
                        original,
                        plugin,
                        requireNonNull(uses.get(original.task())).pin()))
                .toList();
        return new Script(pairs, originals.size() - pairs.size());
    }

    private static Pair queuePair(Submissions submissions, Run original, PluginVersion plugin, @Nullable String pin) {
        try {
            Pins substituted = submissions.substituting(original, plugin);
            boolean repeatable = Pins.of(original).pluginVersions(submissions.metadata()).stream()
                    .noneMatch(PluginVersion::disabled);
            Long control = repeatable
                    ? submissions
                            .repeat(original, Pins.of(original), Run.Purpose.REHEARSAL)
                            .number()
                    : null;
            return new Pair(
                    original.number(),
                    control,
                    submissions
                            .repeat(original, substituted, Run.Purpose.REHEARSAL)
                            .number(),
                    null,
                    pin);
        } catch (RefusedException refusal) {
            return new Pair(original.number(), null, null, refusal.getMessage(), pin);
        }
    }

    @Override
    public RehearsalReport get(Caller caller, long id) {
        rights.requireUser(caller);
        Rehearsal rehearsal = find(id);
        RehearsalInfo info = storage.metadata().call(metadata -> describe(metadata, rehearsal));
        Script script = Json.read(rehearsal.trials(), Script.class);
        return new RehearsalReport(
                info,
                script.pairs().stream()
                        .map(pair -> report(caller, pair, info.plugin()))
                        .toList(),
                script.leftOut());
    }

    private RehearsalReport.Trial report(Caller caller, Pair pair, String plugin) {
        Run original = run(pair.original());
        Optional<Run> trial = Optional.ofNullable(pair.trial()).map(this::run);
        Optional<Run> control =
                Optional.ofNullable(pair.control()).map(this::run).filter(run -> run.state() == Run.State.SUCCEEDED);
        List<String> changes = new ArrayList<>();
        Verdict verdict = switch (trial.map(Run::state).orElse(Run.State.FAILED)) {
            case QUEUED, RUNNING -> Verdict.WAITING;
            case CANCELLED -> Verdict.CANCELLED;
            case FAILED -> {
                changes.add(String.valueOf(trial.map(Run::message).orElse(pair.refusal())));
                yield Verdict.FAILS;
            }
            case SUCCEEDED -> {
                changes.addAll(comparisons
                        .compare(caller, original.number(), trial.orElseThrow().number())
                        .changes());
                yield changes.isEmpty() ? Verdict.SAME : Verdict.CHANGES;
            }
        };
        List<String> notes = new ArrayList<>();
        if (pair.pin() != null) {
            notes.add("The task pins " + new PluginRef(plugin, pair.pin()) + ", and so does not follow the default.");
        }
        if (verdict == Verdict.CHANGES
                && control.filter(run -> !comparisons
                                .compare(caller, original.number(), run.number())
                                .equal())
                        .isPresent()) {
            notes.add(
                    "The recorded version does not repeat its own result, so these changes may not come from the upgrade.");
        }
        return new RehearsalReport.Trial(
                original.task(),
                original.number(),
                versionsOf(plugin, original),
                pair.trial(),
                verdict,
                changes,
                notes,
                StepStates.of(control.orElse(original)).pluginSeconds().orElse(null),
                trial.filter(run -> run.state() == Run.State.SUCCEEDED)
                        .flatMap(run -> StepStates.of(run).pluginSeconds())
                        .orElse(null));
    }

    private static String versionsOf(String plugin, Run run) {
        return Pins.of(run).plugins().entrySet().stream()
                .filter(pin -> PluginRef.parse(pin.getKey()).id().equals(plugin))
                .map(pin -> pin.getValue().version())
                .distinct()
                .collect(joining(", "));
    }

    @Override
    public List<RehearsalInfo> list(Caller caller, String pluginId) {
        rights.requireUser(caller);
        return storage.metadata()
                .call(metadata -> metadata.rehearsals().of(pluginId, LISTED).stream()
                        .map(rehearsal -> describe(metadata, rehearsal))
                        .toList());
    }

    /** Last first, so that the queue does not start one as another stops. */
    @Override
    public void cancel(Caller caller, long id) {
        rights.requireAdministrator(caller);
        Json.read(find(id).trials(), Script.class).pairs().stream()
                .flatMap(pair -> Stream.concat(Stream.ofNullable(pair.control()), Stream.ofNullable(pair.trial())))
                .sorted(Comparator.reverseOrder())
                .forEachOrdered(queue::cancel);
    }

    private Rehearsal find(long id) {
        return storage.metadata()
                .call(metadata -> metadata.rehearsals().find(id))
                .orElseThrow(() -> new NotFoundException("There is no rehearsal " + id + "."));
    }

    private Run run(long number) {
        return storage.metadata().call(metadata -> RunService.find(metadata, number));
    }

    private static RehearsalInfo describe(Metadata metadata, Rehearsal rehearsal) {
        PluginVersion plugin = metadata.plugins().find(rehearsal.sha256()).orElseThrow();
        return new RehearsalInfo(
                rehearsal.number(),
                plugin.algorithm(),
                plugin.version(),
                plugin.sha256(),
                rehearsal.owner(),
                rehearsal.created());
    }
}
