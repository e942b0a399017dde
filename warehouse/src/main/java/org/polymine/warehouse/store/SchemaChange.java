package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/** How the columns of incoming rows differ from a table's. Names match in any letter case, and order does not matter. */
public record SchemaChange(Schema before, Schema after) {
    private static final int MOST_LABELS = 100_000;
    private static final int MOST_NAMED = 10;

    /** A phrase for each column that is gone, new, or of another kind. */
    public List<String> differences() {
        return differences(field -> false);
    }

    /** An incoming column that has no values says nothing about its kind. */
    public List<String> differences(Predicate<Field> hasNoValues) {
        List<String> differences = new ArrayList<>();
        Set<Integer> matched = new HashSet<>();
        for (Field field : before.fields()) {
            int position = after.find(field.name()).orElse(-1);
            if (position < 0 || !matched.add(position)) {
                differences.add("'" + field.name() + "' is gone");
                continue;
            }
            Field other = after.fields().get(position);
            if (widest(field.type()) != widest(other.type()) && !hasNoValues.test(other)) {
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

    /** The table's columns, widened so that they hold the incoming values too. */
    Schema merged() {
        return new Schema(before.fields().stream()
                .map(field -> merged(field, after.field(field.name())))
                .toList());
    }

    private static Field merged(Field field, Field other) {
        if (widest(field.type()) != widest(other.type())) {
            return field;
        }
        List<String> labels = Stream.concat(field.labels().stream(), other.labels().stream())
                .distinct()
                .toList();
        boolean outgrown = field.type() == FieldType.NOMINAL
                && labels.size() > Math.max(MOST_LABELS, field.labels().size());
        return field.type() == other.type() && !outgrown
                ? new Field(field.name(), field.type(), field.role(), labels)
                : new Field(field.name(), widest(field.type()), field.role(), List.of());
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
