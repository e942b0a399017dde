package org.polymine.service.internal.explore;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Relations;

/** A table version, ready for queries under the name {@code t}. */
record Explored(Relations relations, Relation relation, long rows) {
    Field field(String column) {
        return relation.schema().field(column);
    }

    /** A quantity as a real number: days for a date, microseconds for a timestamp. Null where it is not finite. */
    String number(String name) {
        String column = relation.column(name);
        return switch (field(name).type()) {
            case NUMERIC -> "(CASE WHEN isfinite(" + column + ") THEN " + column + " END)";
            case WHOLE -> column + "::DOUBLE";
            case DATE -> "(" + column + " - DATE '1970-01-01')::DOUBLE";
            case TIMESTAMP -> "epoch_us(" + column + ")::DOUBLE";
            case NOMINAL, TEXT, ITEMS ->
                throw new RefusedException(
                        "'" + name + "' is " + field(name).type().id() + ". Choose a column of numbers or dates.");
        };
    }

    List<@Nullable Object> row(String columns) {
        return relations.ask("SELECT " + columns + " FROM t").get(0);
    }

    /** From a query for labels and counts. */
    List<ColumnProfile.Bar> bars(String query) {
        return relations.ask(query).stream()
                .map(row -> new ColumnProfile.Bar(Cells.text(requireNonNull(row.get(0))), whole(row.get(1))))
                .toList();
    }

    static long whole(@Nullable Object value) {
        return ((Number) requireNonNull(value)).longValue();
    }

    static double real(@Nullable Object value) {
        return ((Number) requireNonNull(value)).doubleValue();
    }

    static String constant(double value) {
        return "'" + value + "'::DOUBLE";
    }

    /** A power of two near the largest value. Divided by it, values keep their digits and their squares stay finite. */
    static double scaleOf(double largest) {
        return largest == 0 ? 1 : Math.scalb(1.0, Math.getExponent(largest));
    }
}
