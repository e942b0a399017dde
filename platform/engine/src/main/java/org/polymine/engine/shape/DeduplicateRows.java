package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.warehouse.store.Relation;

/** Keeps one of the rows that are equal in some columns, or in all. */
record DeduplicateRows(List<String> by, boolean last, Optional<String> orderBy) implements Operation.Plain {
    static Operation of(Settings settings) {
        settings.allowing("by", "keep", "order-by");
        return new DeduplicateRows(
                settings.texts("by"),
                settings.choice("keep", "first", "last").equals("last"),
                settings.findText("order-by"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        String keys = String.join(
                ", ",
                by.isEmpty() ? input.columns() : by.stream().map(input::column).toList());
        String order = Stream.concat(orderBy.map(input::column).stream(), Stream.of(Relation.PLACE))
                .map(column -> column + (last ? " DESC" : "") + " NULLS LAST")
                .collect(joining(", "));
        return Projection.of(input)
                .from(input, "true QUALIFY row_number() OVER (PARTITION BY " + keys + " ORDER BY " + order + ") = 1");
    }
}
