package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.warehouse.store.Relation;

/** The columns of a query, each with the field that it makes. */
final class Projection {
    private final List<Field> fields = new ArrayList<>();
    private final List<String> expressions = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    /** All columns of a relation, as they are. */
    static Projection of(Relation input) {
        Projection all = new Projection();
        List<String> columns = input.columns();
        input.schema().fields().forEach(field -> all.add(field, columns.get(all.fields.size())));
        return all;
    }

    static Projection of(Relation input, List<String> columns) {
        Projection some = new Projection();
        columns.forEach(name -> some.add(input.schema().field(name), input.column(name)));
        return some;
    }

    Projection add(Field field, String expression) {
        if (!names.add(field.name())) {
            throw new RefusedException("Two columns would be named '" + field.name() + "'. Give one another name.");
        }
        fields.add(field);
        expressions.add(expression);
        return this;
    }

    /** Takes the place of a column of that name, if there is one. */
    Projection put(Field field, String expression) {
        OptionalInt place = schema().find(field.name());
        if (place.isEmpty()) {
            return add(field, expression);
        }
        fields.set(place.getAsInt(), field.withName(fields.get(place.getAsInt()).name()));
        expressions.set(place.getAsInt(), expression);
        return this;
    }

    Schema schema() {
        return new Schema(fields);
    }

    /** {@code rest} goes on from FROM. The columns are numbered, so that their names cannot hide the input's. */
    Query from(String rest) {
        if (fields.isEmpty()) {
            throw new RefusedException("No column would be left.");
        }
        return new Query(
                "SELECT "
                        + IntStream.range(0, fields.size())
                                .mapToObj(index -> expressions.get(index) + " AS \"\u0001" + index + "\"")
                                .collect(joining(", "))
                        + " FROM " + rest,
                schema());
    }

    /** In the input's own order. */
    Query from(Relation input, String condition) {
        return from(input.sql() + " WHERE " + condition + " ORDER BY " + Relation.PLACE);
    }
}
