package org.polymine.service.internal.cube;

import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.service.cube.CubeQuery;
import org.polymine.warehouse.store.Relation;

/**
 * One level of a dimension.
 *
 * @param name {@code DIMENSION.LEVEL}
 * @param column its column in SQL
 * @param period null unless the column holds dates
 */
record Level(
        String name,
        String dimension,
        String column,
        Field field,
        @Nullable Period period) {
    enum Period {
        YEAR("2024"),
        QUARTER("2024-Q1"),
        MONTH("2024-03"),
        DAY("2024-03-15");

        private final String example;

        Period(String example) {
            this.example = example;
        }

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A date column gives four. A name has no equals sign, since that ends it in a slice. */
    static List<Level> of(String dimension, String column, Field field) {
        return switch (field.type()) {
            case DATE, TIMESTAMP ->
                Stream.of(Period.values())
                        .map(period ->
                                new Level(dimension + "." + period.id(), dimension, column + "::DATE", field, period))
                        .toList();
            case ITEMS ->
                throw new RefusedException(
                        "'" + field.name() + "' holds sets of items, and a fact has only one member of a level.");
            default ->
                List.of(new Level(dimension + "." + field.name().replace('=', '_'), dimension, column, field, null));
        };
    }

    /** What facts are grouped and sorted by, given SQL for the column's value. Null stands for the unknown member. */
    String key(String value) {
        if (period != null) {
            return period == Period.DAY ? value : "date_trunc('" + period.id() + "', " + value + ")::DATE";
        }
        return field.type().isQuantity() ? value : "nullif(" + value + ", '" + CubeQuery.UNKNOWN + "')";
    }

    /** The member's name, from its key. */
    String label(String key) {
        if (period == null) {
            return field.type() == FieldType.NUMERIC
                    ? "regexp_replace(" + key + "::VARCHAR, '\\.0$', '')"
                    : key + "::VARCHAR";
        }
        return switch (period) {
            case YEAR -> "strftime(" + key + ", '%Y')";
            case QUARTER -> "strftime(" + key + ", '%Y-Q') || quarter(" + key + ")";
            case MONTH -> "strftime(" + key + ", '%Y-%m')";
            case DAY -> "strftime(" + key + ", '%Y-%m-%d')";
        };
    }

    String condition(List<String> members) {
        List<String> known = members.stream()
                .filter(member -> !member.equals(CubeQuery.UNKNOWN))
                .toList();
        StringJoiner any = new StringJoiner(" OR ", "(", ")").setEmptyValue("false");
        if (known.size() < members.size()) {
            any.add(key(column) + " IS NULL");
        }
        if (!known.isEmpty()) {
            any.add((period == null ? column : key(column))
                    + known.stream().map(this::constant).collect(joining(", ", " IN (", ")")));
        }
        return any.toString();
    }

    private String constant(String member) {
        try {
            if (period != null) {
                return "DATE '" + firstDay(period, member.strip()) + "'";
            }
            return switch (field.type()) {
                case WHOLE -> Long.valueOf(member.strip()).toString();
                case NUMERIC -> "'" + Double.parseDouble(member.replaceFirst("inf$", "Infinity")) + "'::DOUBLE";
                default -> Relation.literal(member);
            };
        } catch (NumberFormatException | DateTimeException unfit) {
            throw new RefusedException(
                    "'" + member + "' cannot be a member of " + name + ", whose members are "
                            + (period == null ? "numbers." : "written as " + period.example + "."),
                    unfit);
        }
    }

    private static LocalDate firstDay(Period period, String member) {
        return switch (period) {
            case YEAR -> LocalDate.parse(member + "-01-01");
            case QUARTER ->
                LocalDate.parse(member.replaceFirst("(?i)-Q([1-4])$|$", "-0$1-01"))
                        .plusMonths(2L * (member.charAt(member.length() - 1) - '1'));
            case MONTH -> LocalDate.parse(member + "-01");
            case DAY -> LocalDate.parse(member);
        };
    }
}
