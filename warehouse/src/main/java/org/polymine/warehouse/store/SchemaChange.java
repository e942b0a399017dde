package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/** How the columns of incoming rows differ from a table's. Names match in any letter case, and order does not matter. */
public record SchemaChange(Schema before, Schema after) {

    private static final int MOST_NAMED = 10;

    /** A phrase for each column that is gone, new, or of another kind. */
    public List<String> differences() {
        List<String> differences = new ArrayList<>();
        Set<Integer> matched = new HashSet<>();
        for (Field field : before.fields()) {
            int position = after.find(field.name()).orElse(-1);
            if (position < 0 || !matched.add(position)) {
                differences.add("'" + field.name() + "' is gone");
                continue;
            }
            Field other = after.fields().get(position);
            if (widest(field.type()) != widest(other.type())) {
                differences.add("'" + field.name() + "' was " + field.type().id() + " and is now "
                        + other.type().id());
            }
        }
        IntStream.range(0, after.fields().size())
                .filter(position -> !matched.contains(position))
                .forEach(position ->
                        differences.add("'" + after.fields().get(position).name() + "' is new"));
        return differences;
    }

    public static String listed(List<String> differences) {
        return differences.stream().limit(MOST_NAMED).collect(joining(", "))
                + (differences.size() > MOST_NAMED ? ", and " + (differences.size() - MOST_NAMED) + " more" : "");
    }

    /** The type that holds all values of this one's kind. */
    public static FieldType widest(FieldType type) {
        return switch (type) {
            case WHOLE -> FieldType.NUMERIC;
            case DATE -> FieldType.TIMESTAMP;
            case NOMINAL -> FieldType.TEXT;
            default -> type;
        };
    }
}
