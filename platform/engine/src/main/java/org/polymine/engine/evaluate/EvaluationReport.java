package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Aim;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** Pools the held-out predictions of all folds and repeats into a result's figures and parts. */
public final class EvaluationReport {
    private static final int MAX_FOLD_WARNINGS = 20;

    private final List<FoldResult> folds;
    private final Stakes stakes;
    private final Function<List<HeldOut>, HeldOut> pool;
    private final HeldOut pooled;
    private final List<String> classes;
    private final List<Measure> measures;

    public EvaluationReport(List<FoldResult> folds, Stakes stakes, Validation validation) {
        this.pool = validation instanceof Validation.TimeOrdered ? HeldOut::pooledPeriods : HeldOut::pooled;
        this.folds = folds;
        this.stakes = stakes;
        this.pooled = pool.apply(folds.stream().map(FoldResult::heldOut).toList());
        this.classes = pooled.predictions().classes();
        this.measures = Measure.of(classes.isEmpty() ? Aim.REGRESSION : Aim.CLASSIFICATION, stakes);
    }

    /** {@code explanations} come after the curves. */
    public Outcome outcome(String algorithm, List<Part> explanations) {
        long repeats = folds.get(folds.size() - 1).repeat();
        Map<String, Number> summary = new LinkedHashMap<>();
        summary.put("rows", pooled.rows() / repeats);
        if (folds.size() > 1) {
            summary.put("folds", folds.size() / repeats);
            summary.put("repeats", repeats);
        }
        Table byFold = byFold();
        Table byMeasure = byMeasure(byFold);
        for (int row = 0; row < measures.size(); row++) {
            Measure measure = measures.get(row);
            summary.put(measure.id(), byMeasure.quantity("value").number(row));
            if (row == 0) {
                summary.put(measure.id() + "_deviation", deviationOverRepeats(measure));
            }
            if (row == 0 || measure == Measure.COST) {
                summary.put(
                        "baseline_" + measure.id(),
                        byMeasure.quantity("baseline").number(row));
            }
        }
        List<Part> parts = new ArrayList<>(List.of(new Part("measures", Form.MEASURES, byMeasure)));
        if (classes.isEmpty()) {
            parts.add(Curves.residuals(pooled));
        } else {
            parts.add(0, new Part("confusion", Form.CONFUSION, confusion()));
            parts.add(new Part("classes", Form.TABLE, byClass()));
            parts.addAll(new Curves(pooled, stakes).parts());
        }
        parts.addAll(explanations);
        parts.add(new Part("folds", Form.TABLE, byFold));
        parts.add(new Part("predictions", Form.TABLE, predictions()));
        return new Outcome(algorithm, summary, warnings(byFold), null, parts);
    }

    private double deviationOverRepeats(Measure measure) {
        return deviation(folds.stream()
                .collect(Collectors.groupingBy(
                        FoldResult::repeat, TreeMap::new, Collectors.mapping(FoldResult::heldOut, Collectors.toList())))
                .values()
                .stream()
                .mapToDouble(repeat -> HeldOut.pooled(repeat).measure(measure, stakes))
                .toArray());
    }

    /** Of the values that are defined, with n - 1, and so undefined for one. */
    public static double deviation(double[] values) {
        double[] known =
                Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();
        // From the first value, so that equal ones have no deviation at all.
        double mean = known.length == 0
                ? 0
                : known[0] + Arrays.stream(known).map(value -> value - known[0]).sum() / known.length;
        double squares = Arrays.stream(known)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return known.length < 2 ? Double.NaN : Math.sqrt(squares / (known.length - 1));
    }

    private List<String> warnings(Table byFold) {
        List<String> distinct = folds.stream()
                .flatMap(fold -> fold.warnings().stream())
                .distinct()
                .toList();
        List<String> warnings = new ArrayList<>(distinct.subList(0, Math.min(distinct.size(), MAX_FOLD_WARNINGS)));
        if (distinct.size() > warnings.size()) {
            warnings.add(
                    "The folds gave " + Cells.count((long) distinct.size() - warnings.size(), "further warning") + ".");
        }
        if (classes.isEmpty()) {
            if (Double.isNaN(pooled.measure(Measure.R_SQUARED, stakes))) {
                warnings.add("All held-out rows have the same value, so R squared is undefined.");
            }
            return warnings;
        }
        List<String> oneClass = IntStream.range(0, folds.size())
                .filter(byFold.column("auc")::isMissing)
                .mapToObj(fold -> folds.get(fold).name())
                .distinct()
                .toList();
        if (Double.isNaN(pooled.measure(Measure.AUC, stakes))) {
            warnings.add((pooled.hasPeriods() ? "Each period's" : "All held-out")
                    + " rows are of one class, so AUC is undefined.");
        } else if (oneClass.size() == 1) {
            warnings.add("Fold " + oneClass.get(0) + " holds one class, so its own AUC is undefined.");
        } else if (!oneClass.isEmpty()) {
            warnings.add(oneClass.size() + " folds hold one class each, so their own AUC is undefined.");
        }
        return warnings;
    }

    private Table byMeasure(Table byFold) {
        HeldOut baseline = pool.apply(folds.stream().map(FoldResult::baseline).toList());
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("measure", FieldType.TEXT),
                number("value"),
                number("baseline"),
                number("fold_deviation"),
                Field.of("class", FieldType.TEXT)));
        for (Measure measure : measures) {
            boolean ofClass = stakes.positive() != Stakes.NO_CLASS
                    && EnumSet.of(Measure.AUC, Measure.PRECISION, Measure.RECALL, Measure.F1)
                            .contains(measure);
            table.text(measure.id())
                    .number(pooled.measure(measure, stakes))
                    .number(baseline.measure(measure, stakes))
                    .number(deviation(byFold.quantity(measure.id()).toDoubles()))
                    .text(ofClass ? classes.get(stakes.positive()) : null)
                    .endRow();
        }
        return table.build();
    }

    private Table confusion() {
        TableBuilder table = new TableBuilder(
                Schema.of(Field.nominal("actual", classes), Field.nominal("predicted", classes), number("count")));
        for (int actual = 0; actual < classes.size(); actual++) {
            for (int predicted = 0; predicted < classes.size(); predicted++) {
                table.code(actual)
                        .code(predicted)
                        .number(pooled.count(actual, predicted))
                        .endRow();
            }
        }
        return table.build();
    }

    private Table byClass() {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.nominal("class", classes),
                number("count"),
                number("precision"),
                number("recall"),
                number("f1"),
                number("auc")));
        for (int label = 0; label < classes.size(); label++) {
            table.code(label)
                    .number(pooled.weight(label))
                    .number(pooled.precision(label))
                    .number(pooled.recall(label))
                    .number(pooled.f1(label))
                    .number(pooled.auc(label))
                    .endRow();
        }
        return table.build();
    }

    private Table byFold() {
        boolean hasCutoff = !Double.isNaN(folds.get(0).cutoff());
        List<Field> fields = new ArrayList<>(List.of(whole("repeat"), Field.of("fold", FieldType.TEXT), whole("rows")));
        measures.forEach(measure -> fields.add(number(measure.id())));
        if (hasCutoff) {
            fields.add(number("cutoff"));
        }
        TableBuilder table = new TableBuilder(new Schema(fields));
        for (FoldResult fold : folds) {
            table.whole(fold.repeat()).text(fold.name()).whole(fold.heldOut().rows());
            measures.forEach(measure -> table.number(fold.heldOut().measure(measure, stakes)));
            if (hasCutoff) {
                table.number(fold.cutoff());
            }
            table.endRow();
        }
        return table.build();
    }

    /** In the order of the user's rows, one repeat after another. */
    private Table predictions() {
        TableBuilder places = new TableBuilder(Schema.of(
                whole("row"),
                whole("repeat"),
                Field.of("fold", FieldType.TEXT),
                classes.isEmpty() ? number("actual") : Field.nominal("actual", classes)));
        for (FoldResult fold : folds) {
            for (int row = 0; row < fold.heldOut().rows(); row++) {
                places.whole(fold.sourceRows().get(row) + 1L)
                        .whole(fold.repeat())
                        .text(fold.name());
                (classes.isEmpty()
                                ? places.number(fold.heldOut().actual(row))
                                : places.code(fold.heldOut().actualClass(row)))
                        .endRow();
            }
        }
        List<NamedColumn> columns = NamedColumn.listOf(places.build());
        columns.addAll(pooled.predictions().columns());
        Table table = NamedColumn.toTable(columns);
        Column.Quantity repeats = table.quantity("repeat");
        Column.Quantity rows = table.quantity("row");
        return table.select(IntStream.range(0, table.rows())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(repeats::number).thenComparingDouble(rows::number))
                .mapToInt(Integer::intValue)
                .toArray());
    }

    private static Field number(String name) {
        return Field.of(name, FieldType.NUMERIC);
    }

    private static Field whole(String name) {
        return Field.of(name, FieldType.WHOLE);
    }
}
