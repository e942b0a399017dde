package org.polymine.engine.shape;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.Cells;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** One row for each group, with a column for each value of another column. */
record PivotRows(List<String> by, String across, Summary cell) implements Operation {
    private static final int MAX_COLUMNS = 1_000;

    static Operation of(Settings settings) {
        settings.allowing("by", "across", "value", "using");
        return new PivotRows(settings.texts("by"), settings.text("across"), Summary.of(settings, "value"));
    }

    @Override
    public Optional<Schema> plan(List<Relation> inputs) {
        Relation input = inputs.get(0);
        Projection.of(input, by);
        cell.field(input, across);
        input.column(across);
        return Optional.empty();
    }

    @Override
    public List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        Relation input = inputs.get(0);
        String key = input.column(across);
        List<List<@Nullable String>> values = sandbox.ask("SELECT " + key + "::VARCHAR FROM " + input.sql()
                + " GROUP BY " + key + " ORDER BY " + key + " LIMIT " + (MAX_COLUMNS + 1));
        if (values.size() > MAX_COLUMNS) {
            throw new RefusedException("'" + across + "' has more than " + Cells.count(MAX_COLUMNS, "value")
                    + ", and each would be a column. Filter or map them first.");
        }
        Projection output = Projection.of(input, by);
        for (List<@Nullable String> row : values) {
            String value = row.get(0);
            String name = value == null ? "missing" : value;
            if (name.isBlank() || output.schema().find(name).isPresent()) {
                name = across + "_" + name;
            }
            output.add(
                    cell.field(input, name),
                    cell.sql(input, value == null ? key + " IS NULL" : key + "::VARCHAR = " + Relation.literal(value)));
        }
        return Operation.rows(output.from(Summary.grouped(input, by)).store(sandbox));
    }
}
