package org.polymine.plugin.cart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.trees.TrainingSet;

/** The pruning path as a table. Its errors are shares of wrong rows, or mean squared errors. */
final class PruningReport {
    private final List<Field> fields = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final int rows;

    private PruningReport(int rows) {
        this.rows = rows;
    }

    static Report of(PruningPath path, @Nullable CrossValidation validation, int chosen, TrainingSet data) {
        List<PruningPath.Step> steps = path.steps();
        double rootError = path.rootError() / data.totalWeight();
        PruningReport table = new PruningReport(steps.size());
        table.add(
                Field.of("leaves", FieldType.WHOLE),
                new Column.Whole(
                        steps.stream().mapToLong(PruningPath.Step::leaves).toArray()));
        table.numbers("complexity", step -> steps.get(step).complexity());
        table.numbers("training_error", step -> rootError * steps.get(step).error());
        if (validation != null) {
            table.numbers("cv_error", step -> rootError * validation.error(step));
            table.numbers("cv_standard_error", step -> rootError * validation.standardError(step));
        }
        int[] marks = new int[steps.size()];
        marks[chosen] = 1;
        table.add(Field.nominal("chosen", List.of("no", "yes")), new Column.Nominal(marks));
        return new Report(new Table(new Schema(table.fields), table.columns));
    }

    private void numbers(String name, IntToDoubleFunction byStep) {
        add(
                Field.of(name, FieldType.NUMERIC),
                new Column.Numeric(IntStream.range(0, rows).mapToDouble(byStep).toArray()));
    }

    private void add(Field field, Column column) {
        fields.add(field);
        columns.add(column);
    }
}
