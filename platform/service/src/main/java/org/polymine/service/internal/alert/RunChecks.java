package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.deviation.Outliers;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.warehouse.store.DataFile;
import org.polymine.warehouse.store.Datasets;
import org.polymine.warehouse.store.StoredTable;

/** Checks the results of one successful run. */
final class RunChecks {
    private static final String MEASURES = "measures";

    private final Storage storage;
    private final Run run;
    private final List<StepResult> results;

    RunChecks(Storage storage, Run run) {
        this.storage = storage;
        this.run = run;
        this.results = storage.metadata().call(metadata -> metadata.results().of(run.number()));
    }

    Optional<Finding> check(Rule rule) {
        AlertCondition when = rule.when();
        try {
            return switch (when.kind()) {
                case FIGURE -> figure(when);
                case ROWS -> rows(when);
                case DRIFT -> new DriftCheck(storage, run, results).check(resultsFor(when), when);
                case FAILURE, FEED -> Optional.empty();
            };
        } catch (IOException | RuntimeException failure) {
            return Optional.of(Finding.unchecked(rule, Failures.describe(failure), run.number()));
        }
    }

    private List<StepResult> resultsFor(AlertCondition when) {
        List<StepResult> chosen = results.stream()
                .filter(result -> when.step() == null || result.step().equals(when.step()))
                .toList();
        if (chosen.isEmpty()) {
            throw new RefusedException("Run " + run.number() + " of " + run.task() + " has no result"
                    + (when.step() == null ? "s." : " for a step '" + when.step() + "'."));
        }
        return chosen;
    }

    private Optional<Finding> figure(AlertCondition when) {
        String figure = requireNonNull(when.figure());
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, String> breaches = new LinkedHashMap<>();
        for (StepResult result : resultsFor(when)) {
            Map<String, Double> figures = figuresOf(result);
            known.addAll(figures.keySet());
            Optional.ofNullable(figures.get(figure))
                    .ifPresent(value -> side(value, when)
                            .ifPresent(side -> breaches.put(
                                    result.step() + " " + side,
                                    "In run " + run.number() + ", the step '" + result.step() + "' has " + figure + " "
                                            + telling(value, when) + ", which is " + side + ".")));
        }
        if (!known.contains(figure)) {
            throw new RefusedException("Run " + run.number() + " of " + run.task() + " has no figure '" + figure + "'"
                    + (when.step() == null ? "" : " in the step '" + when.step() + "'") + ". It has "
                    + String.join(", ", known) + ".");
        }
        return Optional.of(new Finding(
                        figure + " of " + run.task() + " is out of bounds",
                        String.join("\n", breaches.values()),
                        breaches.keySet(),
                        run.number()))
                .filter(finding -> !breaches.isEmpty());
    }

    private static Optional<String> side(double value, AlertCondition when) {
        Double below = when.below();
        Double above = when.above();
        if (below != null && value < below) {
            return Optional.of("below " + Cells.number(below));
        }
        return above != null && value > above ? Optional.of("above " + Cells.number(above)) : Optional.empty();
    }

    /** Rounded, unless that would hide on which side of the bound it lies. */
    private static String telling(double value, AlertCondition when) {
        String brief = Cells.brief(value);
        return side(Double.parseDouble(brief), when).equals(side(value, when)) ? brief : Cells.number(value);
    }

    /** Those of its summary and of its table of measures, by names in any letter case. */
    Map<String, Double> figuresOf(StepResult result) {
        Map<String, Double> figures = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        OpenedResult.describe(result).summary().forEach((name, value) -> figures.put(name, value.doubleValue()));
        if (Set.of("evaluate", "compare").contains(result.kind())) {
            OpenedResult opened = OpenedResult.read(storage.folders(), result);
            if (opened.partNames().contains(MEASURES)) {
                Table measures = Datasets.load(storage.warehouse().open(opened.folder(), opened.part(MEASURES)));
                for (int row = 0; row < measures.rows(); row++) {
                    if (!measures.column("value").isMissing(row)) {
                        figures.putIfAbsent(
                                requireNonNull(
                                        NamedColumn.in(measures, "measure").text(row)),
                                measures.quantity("value").number(row));
                    }
                }
            }
        }
        return figures;
    }

    private Optional<Finding> rows(AlertCondition when) {
        OpenedResult result =
                OpenedResult.read(storage.folders(), resultsFor(when).get(0));
        String part = requireNonNullElse(
                when.part(),
                result.info().kind().equals("check")
                        ? "rejected"
                        : result.partNames().contains(Outliers.PART)
                                ? Outliers.PART
                                : result.partNames().get(0));
        StoredTable rows = result.part(part);
        boolean cases = part.equals(Outliers.PART) && rows.rows() <= Cases.MOST_ROWS;
        return Optional.of(new Finding(
                        run.task() + " found "
                                + Cells.count(rows.rows(), part.equals(Outliers.PART) ? "outlier" : "row"),
                        "In run " + run.number() + ", the part '" + part + "' of the step '" + result.step() + "' has "
                                + Cells.count(rows.rows(), "row") + ".",
                        cases
                                ? Cases.marks(Datasets.load(storage.warehouse().open(result.folder(), rows)))
                                : rows.files().stream().map(DataFile::sha256).collect(Collectors.toSet()),
                        run.number(),
                        cases))
                .filter(finding -> rows.rows() > 0);
    }
}
