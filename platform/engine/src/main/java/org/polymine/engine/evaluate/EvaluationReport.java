package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** Pools the held-out predictions of all folds and repeats into a result's figures and parts. */
final class EvaluationReport {
    private static final int MAX_FOLD_WARNINGS = 20;

    private final List<FoldResult> folds;
    private final HeldOut pooled;
    private final List<String> classes;

    EvaluationReport(List<FoldResult> folds) {
        this.folds = folds;
        this.pooled = HeldOut.pooled(folds.stream().map(FoldResult::heldOut).toList());
        this.classes = pooled.predictions().classes();
    }

    Outcome outcome(String algorithm, List<String> earlierWarnings) {
        long repeats = folds.get(folds.size() - 1).repeat();
        Map<String, Number> summary = new LinkedHashMap<>();
        summary.put("rows", pooled.rows() / repeats);
        if (folds.size() > 1) {
            summary.put("folds", folds.size() / repeats);
            summary.put("repeats", repeats);
        }
        summary.put("accuracy", pooled.accuracy());
        summary.put("accuracy_deviation", deviationOverRepeats());
        summary.put(
                "baseline_accuracy",
                folds.stream()
                                .mapToDouble(fold -> fold.heldOut().weight(fold.commonest()))
                                .sum()
                        / pooled.weight());
        summary.put("auc", pooled.auc());
        summary.put("kappa", pooled.kappa());
        Table byFold = byFold();
        List<Part> parts = List.of(
                new Part("confusion", Form.CONFUSION, confusion()),
                new Part("classes", Form.TABLE, byClass()),
                new Part("folds", Form.TABLE, byFold),
                new Part("predictions", Form.TABLE, predictions()));
        return new Outcome(algorithm, summary, warnings(byFold.column("auc")), null, parts).afterNotes(earlierWarnings);
    }

    /** With n - 1, and so undefined for one repeat. */
    private double deviationOverRepeats() {
        double[] accuracies = folds.stream()
                .collect(Collectors.groupingBy(
                        FoldResult::repeat,
                        TreeMap::new,
                        Collectors.summingDouble(fold ->
                                fold.heldOut().accuracy() * fold.heldOut().weight())))
                .values()
                .stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        double weightOfRepeat = pooled.weight() / accuracies.length;
        double squares = Arrays.stream(accuracies)
                .map(right -> Math.pow(right / weightOfRepeat - pooled.accuracy(), 2))
                .sum();
        return accuracies.length < 2 ? Double.NaN : Math.sqrt(squares / (accuracies.length - 1));
    }

    private List<String> warnings(Column aucByFold) {
        List<String> distinct = folds.stream()
                .flatMap(fold -> fold.warnings().stream())
                .distinct()
                .toList();
        List<String> warnings = new ArrayList<>(distinct.subList(0, Math.min(distinct.size(), MAX_FOLD_WARNINGS)));
        if (distinct.size() > warnings.size()) {
            warnings.add(
                    "The folds gave " + Cells.count((long) distinct.size() - warnings.size(), "further warning") + ".");
        }
        List<String> oneClass = IntStream.range(0, folds.size())
                .filter(aucByFold::isMissing)
                .mapToObj(fold -> folds.get(fold).name())
                .distinct()
                .toList();
        if (Double.isNaN(pooled.auc())) {
            warnings.add("All held-out rows are of one class, so AUC is undefined.");
        } else if (oneClass.size() == 1) {
            warnings.add("Fold " + oneClass.get(0) + " holds one class, so its own AUC is undefined.");
        } else if (!oneClass.isEmpty()) {
            warnings.add(oneClass.size() + " folds hold one class each, so their own AUC is undefined.");
        }
        return warnings;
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
        TableBuilder table = new TableBuilder(Schema.of(
                whole("repeat"), Field.of("fold", FieldType.TEXT), whole("rows"), number("accuracy"), number("auc")));
        for (FoldResult fold : folds) {
            HeldOut heldOut = fold.heldOut();
            table.whole(fold.repeat())
                    .text(fold.name())
                    .whole(heldOut.rows())
                    .number(heldOut.accuracy())
                    .number(heldOut.auc())
                    .endRow();
        }
        return table.build();
    }

    /** In the order of the user's rows, one repeat after another. */
    private Table predictions() {
        TableBuilder places =
                new TableBuilder(Schema.of(whole("row"), whole("repeat"), Field.of("fold", FieldType.TEXT)));
        folds.forEach(fold -> fold.sourceRows()
                .forEach(row -> places.whole(row + 1L)
                        .whole(fold.repeat())
                        .text(fold.name())
                        .endRow()));
        List<NamedColumn> columns = NamedColumn.listOf(places.build());
        columns.add(new NamedColumn(Field.nominal("actual", classes), pooled.actual()));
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
