package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.task.Step;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.RunFilter;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.warehouse.store.DurableFiles;

/** Lets a real run take over the results that earlier runs of its task computed from the same inputs. */
final class Reuse {
    private static final int RUNS_SEARCHED = 30;

    private final Storage storage;
    private final Run run;
    private final StepStates steps;
    private final RunLog log;

    Reuse(Storage storage, Run run, StepStates steps, RunLog log) {
        this.storage = storage;
        this.run = run;
        this.steps = steps;
        this.log = log;
    }

    /** Copies what can be reused into the run's folder, so that each run's results stay its own. Returns what is left to do. */
    Plan applyTo(Plan plan) {
        Map<String, String> keys = StepKeys.of(plan, run.platformVersion() + " " + run.javaVersion());
        List<Step> all = plan.task().steps();
        List<Step> fitted = all.stream()
                .filter(step -> isFitted(step) && keys.containsKey(step.name()))
                .toList();
        boolean mayReuse = !run.terms().fresh() || run.terms().retryOf() != null;
        List<Run> earlier = mayReuse && !fitted.isEmpty() ? earlier() : List.of();
        Map<String, Long> done = new HashMap<>();
        for (Step step : fitted) {
            String key = requireNonNull(keys.get(step.name()));
            steps.keep(step.name(), key);
            for (Run other : earlier) {
                boolean allowed = Objects.equals(other.number(), run.terms().retryOf())
                        || !(run.terms().fresh() || step instanceof Step.Compare);
                if (allowed && copied(other, key, folder(run, all.indexOf(step)))) {
                    done.put(step.name(), other.number());
                    log.add("[" + step.name() + "] reused from run " + other.number()
                            + ", since nothing that goes into it has changed");
                    break;
                }
            }
        }
        if (!done.isEmpty()) {
            // Rows that no step reads now must not pass for sound.
            plan.tables().values().forEach(rows -> storage.warehouse().verify(Path.of(rows.folder()), rows.table()));
        }
        addIdleShapes(all, done);
        done.forEach(steps::reused);
        return plan.without(done.keySet());
    }

    /** Rows need no preparing where only reused steps would read them. */
    private static void addIdleShapes(List<Step> all, Map<String, Long> done) {
        for (int position = all.size() - 1; position >= 0; position--) {
            Step step = all.get(position);
            List<String> readers = all.stream()
                    .filter(other -> other.needs().contains(step.name()))
                    .map(Step::name)
                    .toList();
            if (step instanceof Step.Shape
                    && !step.hasResult()
                    && !readers.isEmpty()
                    && done.keySet().containsAll(readers)) {
                done.put(step.name(), requireNonNull(done.get(readers.get(0))));
            }
        }
    }

    private static boolean isFitted(Step step) {
        return step instanceof Step.Mine || step instanceof Step.Evaluate || step instanceof Step.Compare;
    }

    private List<Run> earlier() {
        return storage.metadata()
                .call(metadata -> Stream.concat(
                                Stream.ofNullable(run.terms().retryOf())
                                        .flatMap(number -> metadata.runs().find(number).stream()),
                                metadata
                                        .runs()
                                        .page(
                                                new RunFilter(
                                                        run.task(),
                                                        Set.of(Run.State.SUCCEEDED, Run.State.FAILED),
                                                        null,
                                                        null,
                                                        null,
                                                        null),
                                                0,
                                                RUNS_SEARCHED)
                                        .stream())
                        .filter(other -> !other.resultsDeleted())
                        .toList());
    }

    /** False where the other run has no such result, or loses it meanwhile. */
    private boolean copied(Run other, String key, Path target) {
        OptionalInt position = StepStates.of(other).positionOf(key);
        if (position.isEmpty()) {
            return false;
        }
        Path source = folder(other, position.getAsInt());
        try {
            Files.createDirectories(target);
            for (Path file : Folders.list(source)) {
                DurableFiles.move(
                        Files.copy(file, storage.folders().newScratchPath()), target.resolve(file.getFileName()));
            }
            StoredResult.read(target)
                    .parts()
                    .forEach(part -> storage.warehouse().verify(target, part.table()));
            return true;
        } catch (IOException | RefusedException | IllegalArgumentException goneOrDamaged) {
            Folders.delete(target);
            return false;
        }
    }

    /** Clears the folder of a run that did not succeed. A failed one keeps, for its retry, the results that took long to make. */
    void leaveRemains(boolean failed) {
        Path results = storage.folders().results(run.number());
        List<Path> kept = failed
                ? steps.keptPositions()
                        .mapToObj(position -> folder(run, position))
                        .filter(Files::exists)
                        .toList()
                : List.of();
        if (kept.isEmpty()) {
            Folders.delete(results);
            return;
        }
        try {
            Folders.list(results).stream()
                    .filter(folder -> !kept.contains(folder))
                    .forEach(Folders::delete);
        } catch (IOException unreadable) {
            Folders.delete(results);
        }
        dropEarlierRemains();
    }

    /** So that a task which fails each night does not fill the disk. */
    void dropEarlierRemains() {
        if (run.purpose() == Run.Purpose.REAL) {
            storage.metadata()
                    .call(metadata -> metadata.runs().failedBefore(run))
                    .forEach(number -> Folders.delete(storage.folders().results(number)));
        }
    }

    private Path folder(Run of, int position) {
        return storage.folders().results(of.number()).resolve(Plan.resultFolder(position));
    }
}
