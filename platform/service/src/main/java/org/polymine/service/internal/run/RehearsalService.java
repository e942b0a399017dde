package org.polymine.service.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.PluginRef;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.MetadataStore;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Rehearsal;
import org.polymine.metadata.run.Run;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.task.Pins;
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

    private final Storage storage;
    private final RunQueue queue;
    private final LongFunction<Comparisons> comparisonsOf;

    public RehearsalService(Storage storage, RunQueue queue, LongFunction<Comparisons> comparisonsOf) {
        this.storage = storage;
        this.queue = queue;
        this.comparisonsOf = comparisonsOf;
    }

    @Override
    public RehearsalReport start(Caller caller, String reference, int tasks) {
        if (tasks < 1 || tasks > MAX_TASKS) {
            throw new RefusedException("A rehearsal takes from 1 to " + MAX_TASKS + " tasks, not " + tasks + ".");
        }
        Rehearsal rehearsal = storage.metadata().call(metadata -> {
            PluginRef wanted = PluginRef.parse(reference);
            Versions versions = Versions.of(metadata, wanted.id());
            PluginVersion plugin = Versions.enabled(versions.awaited(wanted).orElseGet(versions::byDefault));
            RehearsalScript script =
                    RehearsalScript.queue(new Submissions(metadata, caller, queue.platformVersion()), plugin, tasks);
            return metadata.rehearsals().add(plugin.algorithm(), plugin.sha256(), Json.write(script), caller.name());
        });
        storage.changes().announce(Polymine.Topic.PLUGINS);
        queue.startWaiting();
        return get(caller, rehearsal.number());
    }

    @Override
    public RehearsalReport get(Caller caller, long id) {
        Rehearsal rehearsal = find(id);
        RehearsalInfo info = storage.metadata().call(metadata -> describe(metadata, rehearsal));
        RehearsalScript script = scriptOf(rehearsal);
        return new RehearsalReport(
                info,
                script.entries().stream()
                        .map(entry -> report(caller, entry, info.plugin()))
                        .toList(),
                script.leftOut());
    }

    private RehearsalReport.Trial report(Caller caller, RehearsalScript.Entry entry, String plugin) {
        MetadataStore project = storage.metadata().in(entry.projectNumber());
        String projectName =
                project.call(metadata -> metadata.projects().current().name());
        if (entry.original() == null) {
            return new RehearsalReport.Trial(
                    projectName,
                    entry.task(),
                    null,
                    null,
                    null,
                    entry.refusal() == null ? Verdict.UNTRIED : Verdict.FAILS,
                    Stream.ofNullable(entry.refusal()).toList(),
                    entry.notes(),
                    null,
                    null);
        }
        Comparisons comparisons = comparisonsOf.apply(entry.projectNumber());
        Function<Long, Run> numbered = number -> project.call(metadata -> RunService.find(metadata, number));
        Run original = numbered.apply(entry.original());
        Optional<Run> trial = Optional.ofNullable(entry.trial()).map(numbered);
        Optional<Run> control =
                Optional.ofNullable(entry.control()).map(numbered).filter(run -> run.state() == Run.State.SUCCEEDED);
        List<String> changes = new ArrayList<>();
        Verdict verdict = switch (trial.map(Run::state).orElse(Run.State.FAILED)) {
            case QUEUED, RUNNING -> Verdict.WAITING;
            case CANCELLED -> Verdict.CANCELLED;
            case FAILED -> {
                changes.add(String.valueOf(trial.map(Run::message).orElse(entry.refusal())));
                yield Verdict.FAILS;
            }
            case SUCCEEDED -> {
                changes.addAll(comparisons
                        .compare(caller, original.number(), trial.orElseThrow().number())
                        .changes());
                yield changes.isEmpty() ? Verdict.SAME : Verdict.CHANGES;
            }
        };
        List<String> notes = new ArrayList<>(entry.notes());
        if (verdict == Verdict.CHANGES
                && control.filter(run -> !comparisons
                                .compare(caller, original.number(), run.number())
                                .equal())
                        .isPresent()) {
            notes.add(
                    "The recorded version does not repeat its own result, so these changes may not come from the upgrade.");
        }
        return new RehearsalReport.Trial(
                projectName,
                original.task(),
                original.number(),
                versionsOf(plugin, original),
                entry.trial(),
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
        return storage.metadata()
                .call(metadata -> metadata.rehearsals().of(pluginId, LISTED).stream()
                        .map(rehearsal -> describe(metadata, rehearsal))
                        .toList());
    }

    @Override
    public void cancel(Caller caller, long id) {
        cancel(find(id));
    }

    /** Cancels the rehearsals of versions that have been dropped or disabled. */
    public void cancelWithdrawn() {
        storage.metadata()
                .call(metadata -> metadata.rehearsals().ofVersionsUnderWay().stream()
                        .filter(rehearsal -> metadata.plugins()
                                .find(rehearsal.sha256())
                                .filter(plugin -> plugin.removed() || plugin.disabled())
                                .isPresent())
                        .toList())
                .forEach(this::cancel);
    }

    /** Last first, so that the queue does not start one as another stops. */
    private void cancel(Rehearsal rehearsal) {
        NavigableMap<Long, Long> projectsByRun = new TreeMap<>();
        scriptOf(rehearsal)
                .entries()
                .forEach(entry -> entry.runs().forEach(run -> projectsByRun.put(run, entry.projectNumber())));
        projectsByRun.descendingMap().forEach((run, project) -> queue.cancel(project, run));
    }

    private static RehearsalScript scriptOf(Rehearsal rehearsal) {
        return Json.read(rehearsal.trials(), RehearsalScript.class);
    }

    private Rehearsal find(long id) {
        return storage.metadata()
                .call(metadata -> metadata.rehearsals().find(id))
                .orElseThrow(() -> new NotFoundException("There is no rehearsal " + id + "."));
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
