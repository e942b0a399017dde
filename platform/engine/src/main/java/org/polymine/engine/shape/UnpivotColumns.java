package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.polymine.api.Field;
import org.polymine.warehouse.store.Relation;

/** Turns some columns into rows: one for each, with its name and its value. */
record UnpivotColumns(List<String> columns, String name, String value) implements Operation.Plain {
    static Operation of(Settings settings) {
        if (settings.allowing("columns", "name", "value").texts("columns").isEmpty()) {
            throw Settings.needs("columns");
        }
        return new UnpivotColumns(
                settings.texts("columns"),
                settings.findText("name").orElse("name"),
                settings.findText("value").orElse("value"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        List<Field> turned =
                columns.stream().map(input.schema()::field).distinct().toList();
        List<String> names = turned.stream().map(Field::name).toList();
        Field values = turned.stream().reduce(Values::merged).orElseThrow();
        return Projection.of(
                        input,
                        input.schema().fields().stream()
                                .map(Field::name)
                                .filter(kept -> !names.contains(kept))
                                .toList())
                .add(
                        Field.nominal(name, names),
                        names.stream().map(Relation::literal).collect(joining(", ", "[", "][\"\u0001nth\"]")))
                .add(
                        values.withName(value),
                        names.stream()
                                .map(column -> input.column(column, values.type()))
                                .collect(joining(", ", "[", "][\"\u0001nth\"]")))
                .from(input.sql() + ", range(1, " + (names.size() + 1) + ") AS \"\u0001turns\"(\"\u0001nth\") ORDER BY "
                        + Relation.PLACE + ", \"\u0001nth\"");
    }
}
