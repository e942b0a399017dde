package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.warehouse.store.Relation;

/** A test of one column. */
record Condition(String column, String test, List<String> values) {
    private static final List<String> WITH_NO_VALUE = List.of("missing", "present", "unique");

    static Condition of(Settings settings) {
        settings.allowing("column", "is", "value");
        String test = settings.choice(
                "is",
                "=",
                "!=",
                "<",
                "<=",
                ">",
                ">=",
                "in",
                "not-in",
                "contains",
                "starts-with",
                "missing",
                "present",
                "unique");
        List<String> values = WITH_NO_VALUE.contains(test)
                ? List.of()
                : test.endsWith("in") ? settings.texts("value") : List.of(settings.text("value"));
        if (values.isEmpty() && !WITH_NO_VALUE.contains(test)) {
            throw Settings.needs("value");
        }
        return new Condition(settings.text("column"), test, values);
    }

    /** True or false for every row. A missing value is unequal to everything, and neither less nor more. */
    String sql(Relation input) {
        Field field = input.schema().field(column);
        if (Values.isTime(field.type())
                && values.stream()
                                .map(value -> value.strip().length())
                                .distinct()
                                .count()
                        > 1) {
            // Some may be months, and others days or times.
            return values.stream()
                    .map(value -> new Condition(column, test, List.of(value)).sql(input))
                    .collect(joining(test.equals("in") ? " OR " : " AND ", "(", ")"));
        }
        String subject = Values.subject(input, column, values);
        if (field.type() == FieldType.ITEMS) {
            return ofItems(input.column(column));
        }
        return switch (test) {
            case "missing" -> subject + " IS NULL";
            case "present" -> subject + " IS NOT NULL";
            case "unique" ->
                "(count(" + input.column(column) + ") OVER (PARTITION BY " + input.column(column) + ") = 1)";
            case "contains", "starts-with" ->
                "coalesce(" + test.replace('-', '_') + "(lower(" + input.column(column) + "::VARCHAR), lower"
                        + Relation.literal(values.get(0)) + "), false)";
            case "=", "in" -> "coalesce(" + subject + " IN " + constants(field) + ", false)";
            case "!=", "not-in" -> "coalesce(" + subject + " NOT IN " + constants(field) + ", true)";
            default -> "coalesce(" + subject + " " + test + " " + constants(field) + ", false)";
        };
    }

    private String ofItems(String items) {
        return switch (test) {
            case "contains" -> "list_contains(" + items + ", " + Relation.literal(values.get(0)) + ")";
            case "missing" -> "len(" + items + ") = 0";
            case "present" -> "len(" + items + ") > 0";
            default ->
                throw new RefusedException("'" + column
                        + "' holds sets of items, which take only the tests contains, missing and present.");
        };
    }

    private String constants(Field field) {
        return values.stream().map(value -> Values.constant(field, value)).collect(joining(", ", "(", ")"));
    }

    @Override
    public String toString() {
        return (column + " " + (WITH_NO_VALUE.contains(test) ? "is " : "") + test + " " + String.join(", ", values))
                .strip();
    }
}
