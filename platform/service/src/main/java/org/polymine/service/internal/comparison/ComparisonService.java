package org.polymine.service.internal.comparison;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.task.Step;
import org.polymine.metadata.run.Run;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.comparison.Difference;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Recent;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.service.internal.run.RunService;
import org.polymine.service.internal.table.Exports;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.table.ExportFormat;

/** {@link Comparisons} from the records of runs and the folders of their results. */
public final class ComparisonService implements Comparisons {
    /** Enough for a rehearsal of the default size, whose page asks again at every change. */
    private static final int KEPT = 64;

    private record Compared(Comparison comparison, Map<String, StepDifference> steps) {}

    private final Storage storage;

    /** A run that has ended changes only by losing its results. */
    private final Recent<List<Run>, Compared> compared = new Recent<>(KEPT);

    public ComparisonService(Storage storage) {
        this.storage = storage;
    }

    @Override
    public Comparison compare(Caller caller, long before, long after) {
        return compared(before, after).comparison();
    }

    @Override
    public Table rows(Caller caller, Difference which, long offset, int limit) {
        PartDifference part = part(which);
        Paging.check(offset, limit);
        return part.rows(which.kind()).page(offset, limit);
    }

    @Override
    public void export(Caller caller, Difference which, ExportFormat format, OutputStream out) {
        PartDifference part = part(which);
        Exports.write(storage, part.rows(which.kind()).all(part.summary().count(which.kind())), format, out);
    }

    private PartDifference part(Difference which) {
        return Optional.ofNullable(
                        compared(which.before(), which.after()).steps().get(which.step()))
                .flatMap(step -> step.part(which.part()))
                .orElseThrow(() -> new NotFoundException("Runs " + which.before() + " and " + which.after()
                        + " do not both have a step '" + which.step() + "' with a part '" + which.part() + "'."));
    }

    private Compared compared(long before, long after) {
        Run earlier = ended(before);
        Run later = ended(after);
        return compared.get(List.of(earlier, later), () -> compare(earlier, later));
    }

    private Run ended(long number) {
        Run run = storage.metadata().call(metadata -> RunService.find(metadata, number));
        if (run.ended() == null) {
            throw new RefusedException("Run " + number + " has not ended, so it cannot be compared yet.");
        }
        return run;
    }

    private Compared compare(Run before, Run after) {
        Map<String, String> pairs =
                StepPairs.of(Pins.of(before).task(), Pins.of(after).task());
        Map<String, StepDifference> steps = new LinkedHashMap<>();
        List<String> changes = new ArrayList<>();
        Stream.of(before, after)
                .distinct()
                .filter(run -> run.state() != Run.State.SUCCEEDED || run.resultsDeleted())
                .map(ComparisonService::whyNoResults)
                .forEach(changes::add);
        if (changes.isEmpty()) {
            Map<String, OpenedResult> unpaired = new LinkedHashMap<>();
            resultsOf(after).forEach(result -> unpaired.put(result.step(), result));
            for (OpenedResult earlier : resultsOf(before)) {
                OpenedResult later = unpaired.remove(pairs.get(earlier.step()));
                if (later == null) {
                    changes.add(onlyIn(earlier));
                } else {
                    StepDifference step = new StepDifference(storage.warehouse(), earlier, later);
                    steps.put(later.step(), step);
                    changes.addAll(step.changes());
                }
            }
            unpaired.values().forEach(later -> changes.add(onlyIn(later)));
        }
        return new Compared(
                new Comparison(
                        before.number(),
                        after.number(),
                        changes.isEmpty(),
                        changes,
                        InputDifferences.between(before, after, pairs),
                        steps.values().stream().map(StepDifference::output).toList()),
                steps);
    }

    /** With the rows that a repeat borrowed, and the shaped rows that a real run published, which are kept nowhere else. */
    private List<OpenedResult> resultsOf(Run run) {
        List<OpenedResult> results = new ArrayList<>();
        storage.metadata()
                .call(metadata -> metadata.results().of(run.number()))
                .forEach(result -> results.add(OpenedResult.read(storage.folders(), result)));
        Pins pins = Pins.of(run);
        storage.metadata()
                .call(pins::recordedFetches)
                .forEach(result -> results.add(OpenedResult.read(storage.folders(), result)));
        storage.metadata()
                .run(metadata -> metadata.tables().publishedBy(run.id()).forEach((step, version) -> {
                    if (!version.removed()
                            && pins.task().steps().stream()
                                    .anyMatch(each -> each.name().equals(step)
                                            && each instanceof Step.Publish publish
                                            && publish.makesWholeVersion()
                                            && pins.publishesShapedRows(each))) {
                        results.add(OpenedResult.published(
                                storage.folders(), run, step, StoredTables.load(metadata, version)));
                    }
                }));
        return results;
    }

    private static String onlyIn(OpenedResult result) {
        return result.step() + ": only run " + result.info().id().run() + " has its output.";
    }

    private static String whyNoResults(Run run) {
        if (run.resultsDeleted()) {
            return "The results of run " + run.number() + " have been deleted.";
        }
        return "Run " + run.number()
                + (run.state() == Run.State.CANCELLED
                        ? " was cancelled, and has no results."
                        : " failed, and has no results. " + run.message());
    }
}
