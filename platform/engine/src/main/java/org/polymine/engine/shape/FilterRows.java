package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.polymine.warehouse.store.Relation;

/** Keeps the rows that pass all of some conditions, or any. */
record FilterRows(List<Condition> where, boolean any) implements Operation.Plain {
    static Operation of(Settings settings) {
        settings.allowing("where", "match");
        return new FilterRows(
                settings.groups("where").stream().map(Condition::of).toList(),
                settings.choice("match", "all", "any").equals("any"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        String passes = where.stream().map(condition -> condition.sql(input)).collect(joining(any ? " OR " : " AND "));
        return Projection.of(input)
                .from("(SELECT *, " + passes + " AS \"\u0001passes\" FROM " + input.sql()
                        + ") WHERE \"\u0001passes\" ORDER BY " + Relation.PLACE);
    }
}
