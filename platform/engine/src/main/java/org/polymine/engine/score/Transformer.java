package org.polymine.engine.score;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.table.NamedColumn;

/** Makes the changes of a {@link Transform}. */
final class Transformer {
    private Transformer() {}

    static Table apply(Transform transform, Table rows, ColumnMatcher matcher) {
        List<NamedColumn> columns = NamedColumn.listOf(rows);
        for (Transform.Change change : transform.changes()) {
            // Only a column that is to be ignored may be absent; the scorer has checked for the others.
            rows.schema()
                    .find(change.field().name())
                    .ifPresent(index -> columns.set(index, changed(change, columns.get(index), matcher)));
        }
        return NamedColumn.toTable(columns);
    }

    private static NamedColumn changed(Transform.Change change, NamedColumn given, ColumnMatcher matcher) {

        if (change instanceof Transform.FillNumber fill) {
            return fillNumber(fill, given, matcher.numbers(given, fill.field()));
        } else if (change instanceof Transform.FillLabel fill) {
            return fillLabel(fill, given.field(), matcher.codes(given, fill.field()));
        }
        return new NamedColumn(given.field().withRole(Role.IGNORE), given.column());
    }

    private static NamedColumn fillNumber(Transform.FillNumber fill, NamedColumn given, double[] values) {
        FieldType trained = fill.field().type();
        if (given.column() instanceof Column.Whole wholes
                && given.field().type() == FieldType.WHOLE
                && fill.value() == (double) Math.round(fill.value())) {
            // Not by way of doubles, which would round numbers of more than 15 digits.
            return new NamedColumn(
                    given.field(),
                    new Column.Whole(Arrays.stream(wholes.toArray())
                            .map(value -> value == Column.Whole.MISSING ? Math.round(fill.value()) : value)
                            .toArray()));
        }
        Arrays.setAll(values, row -> Double.isNaN(values[row]) ? fill.value() : values[row]);
        if (trained == FieldType.DATE || trained == FieldType.TIMESTAMP) {
            return new NamedColumn(
                    retyped(given.field(), trained, List.of()),
                    new Column.Whole(
                            Arrays.stream(values).mapToLong(Math::round).toArray()));
        }
        return new NamedColumn(retyped(given.field(), FieldType.NUMERIC, List.of()), new Column.Numeric(values));
    }

    private static NamedColumn fillLabel(Transform.FillLabel fill, Field given, int[] codes) {
        List<String> labels = Stream.concat(fill.field().labels().stream(), Stream.of(fill.label()))
                .distinct()
                .toList();
        int filler = labels.indexOf(fill.label());
        Arrays.setAll(codes, row -> codes[row] == Column.Nominal.MISSING ? filler : codes[row]);
        return new NamedColumn(retyped(given, FieldType.NOMINAL, labels), new Column.Nominal(codes));
    }

    private static Field retyped(Field field, FieldType type, List<String> labels) {
        return new Field(field.name(), type, field.role(), labels);
    }
}
