package org.polymine.engine.shape;

import java.util.List;
import java.util.Map;
import org.polymine.warehouse.store.Relation;

/** One row for each group, or one for the whole table. */
record AggregateRows(List<String> by, List<Map.Entry<String, Summary>> columns) implements Operation.Plain {
    static Operation of(Settings settings) {
        return new AggregateRows(
                settings.allowing("by", "columns").texts("by"),
                settings.groups("columns").stream()
                        .map(column -> {
                            Summary summary = Summary.of(column.allowing("using", "column", "as"), "column");
                            return Map.entry(column.findText("as").orElse(summary.defaultName()), summary);
                        })
                        .toList());
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        Projection output = Projection.of(input, by);
        columns.forEach(column -> output.add(
                column.getValue().field(input, column.getKey()),
                column.getValue().sql(input, "true")));
        return output.from(Summary.grouped(input, by));
    }
}
