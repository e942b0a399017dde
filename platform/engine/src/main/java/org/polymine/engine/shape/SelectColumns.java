package org.polymine.engine.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.warehouse.store.Relation;

/** Keeps, drops, orders and renames columns. */
record SelectColumns(List<String> columns, List<String> drop, Map<String, String> rename) implements Operation.Plain {
    static Operation of(Settings settings) {
        settings.allowing("columns", "drop", "rename");
        return new SelectColumns(settings.texts("columns"), settings.texts("drop"), settings.pairs("rename"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        Schema schema = input.schema();
        List<Field> dropped = drop.stream().map(schema::field).toList();
        Map<String, String> names = new HashMap<>();
        rename.forEach((old, name) -> names.put(schema.field(old).name(), name.isBlank() ? old : name.strip()));
        List<String> sql = input.columns();
        Projection kept = new Projection();
        for (Field field : columns.isEmpty()
                ? schema.fields()
                : columns.stream().map(schema::field).toList()) {
            if (!dropped.contains(field)) {
                kept.add(
                        field.withName(names.getOrDefault(field.name(), field.name())),
                        sql.get(schema.indexOf(field.name())));
            }
        }
        return kept.from(input, "true");
    }
}
