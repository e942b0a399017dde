package org.polymine.engine.shape;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.SchemaChange;

/** Typed values and types, as the operations share them. */
final class Values {
    private static final Pattern DAY = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}");
    private static final Pattern MONTH = Pattern.compile("[0-9]{4}-[0-9]{2}");

    private Values() {}

    static boolean isNumber(FieldType type) {
        return type == FieldType.WHOLE || type == FieldType.NUMERIC;
    }

    static boolean isTime(FieldType type) {
        return type == FieldType.DATE || type == FieldType.TIMESTAMP;
    }

    /** Whether its categories are all months, as those of a published period are. */
    static boolean holdsMonths(Field field) {
        return field.type() == FieldType.NOMINAL && field.labels().stream().allMatch(MONTH.asMatchPredicate());
    }

    /** A column, to compare with these typed values. Against whole days or months, a time counts as its day or its month. */
    static String subject(Relation input, String column, List<String> values) {
        if (isTime(input.schema().field(column).type())
                && values.stream()
                        .allMatch(value -> MONTH.matcher(value.strip()).matches())) {
            return "date_trunc('month', " + input.column(column) + ")";
        }
        boolean byDay = input.schema().field(column).type() == FieldType.TIMESTAMP
                && values.stream().allMatch(value -> DAY.matcher(value.strip()).matches());
        return input.column(column) + (byDay ? "::DATE" : "");
    }

    /** A typed value as a constant of a column's type. */
    static String constant(Field field, String typed) {
        String text = typed.strip()
                + (isTime(field.type()) && MONTH.matcher(typed.strip()).matches() ? "-01" : "");
        try {
            return switch (field.type()) {
                case WHOLE -> text.matches("-?[0-9]{1,18}") ? "(" + text + ")" : real(text);
                case NUMERIC -> real(text);
                case DATE -> "DATE '" + LocalDate.parse(text) + "'";
                case TIMESTAMP ->
                    "TIMESTAMP '"
                            + Cells.text(
                                    DAY.matcher(text).matches()
                                            ? LocalDate.parse(text).atStartOfDay()
                                            : LocalDateTime.parse(text.replace(' ', 'T')))
                            + "'";
                case NOMINAL, TEXT, ITEMS -> Relation.literal(typed);
            };
        } catch (NumberFormatException | DateTimeParseException unfit) {
            throw new RefusedException(
                    "'" + field.name() + "' holds "
                            + (isNumber(field.type())
                                    ? "numbers, such as 1250.5"
                                    : "dates, such as 2024-03-15 or 2024-03-15 10:30")
                            + ", and '" + typed + "' is not one.",
                    unfit);
        }
    }

    private static String real(String text) {
        return "'" + new BigDecimal(text).doubleValue() + "'::DOUBLE";
    }

    /** The type that holds the values of both. */
    static FieldType common(Field one, Field other) {
        if (SchemaChange.widest(one.type()) != SchemaChange.widest(other.type())) {
            throw new RefusedException("'" + one.name() + "' is " + one.type().id() + " and '" + other.name() + "' is "
                    + other.type().id()
                    + ", which do not go together. Import one with the other's type, or derive it so.");
        }
        return one.type() == other.type() ? one.type() : SchemaChange.widest(one.type());
    }

    /** A field that takes the values of both, under the first one's name and role. */
    static Field merged(Field one, Field other) {
        FieldType type = common(one, other);
        return new Field(
                one.name(),
                type,
                one.role(),
                type == FieldType.TEXT
                        ? List.of()
                        : Stream.concat(one.labels().stream(), other.labels().stream())
                                .distinct()
                                .toList());
    }
}
