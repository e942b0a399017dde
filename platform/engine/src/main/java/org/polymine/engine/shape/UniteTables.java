package org.polymine.engine.shape;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.engine.input.Roles;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** Puts tables one below the other, with their columns matched by name. */
record UniteTables() implements Operation.Plain {
    static Operation of(Settings settings) {
        settings.allowing();
        return new UniteTables();
    }

    private static Schema columns(List<Relation> inputs) {
        Projection all = Projection.of(inputs.get(0));
        for (Relation input : inputs.subList(1, inputs.size())) {
            Schema known = all.schema();
            for (Field field : input.schema().fields()) {
                counterpart(field, input.schema(), known)
                        .ifPresentOrElse(same -> all.put(Values.merged(same, field), ""), () -> all.add(field, ""));
            }
        }
        return all.schema();
    }

    /** In any letter case, unless that is the exact name of another of the field's own table. */
    private static Optional<Field> counterpart(Field field, Schema own, Schema other) {
        return other.find(field.name()).stream()
                .mapToObj(other.fields()::get)
                .filter(found -> own.field(found.name()).name().equals(field.name()))
                .findFirst();
    }

    @Override
    public Query query(List<Relation> inputs) {
        Schema schema = columns(inputs);
        StringJoiner union =
                new StringJoiner(" UNION ALL ", "SELECT * EXCLUDE (input, place) FROM (", ") ORDER BY input, place");
        for (int index = 0; index < inputs.size(); index++) {
            Relation input = inputs.get(index);
            Projection columns = new Projection();
            schema.fields()
                    .forEach(field -> columns.add(
                            field,
                            counterpart(field, schema, input.schema())
                                    .map(same -> input.column(same.name(), field.type()))
                                    .orElse("NULL::" + Relation.sqlType(field.type()))));
            union.add(columns.from(input.sql())
                    .sql()
                    .replaceFirst("^SELECT ", "SELECT " + index + " AS input, " + Relation.PLACE + " AS place, "));
        }
        return new Query(union.toString(), schema);
    }

    @Override
    public void note(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        for (Relation input : inputs) {
            Schema all = columns(inputs);
            List<Field> absent = all.fields().stream()
                    .filter(field -> counterpart(field, all, input.schema()).isEmpty())
                    .toList();
            if (!absent.isEmpty()) {
                notes.accept("'" + input.name() + "' lacks " + Roles.names(absent)
                        + ", so its rows have missing values there.");
            }
        }
    }
}
