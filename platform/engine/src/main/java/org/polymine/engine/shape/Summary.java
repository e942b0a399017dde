package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.warehouse.store.Relation;

/** One value for a group of rows. Missing values are left out. */
record Summary(String using, Optional<String> column) {
    static Summary of(Settings settings, String columnKey) {
        String using = settings.choice(
                "using",
                "sum",
                "count",
                "count-distinct",
                "mean",
                "median",
                "min",
                "max",
                "deviation",
                "first",
                "last",
                "items");
        return new Summary(
                using, using.equals("count") ? settings.findText(columnKey) : Optional.of(settings.text(columnKey)));
    }

    String defaultName() {
        return using.replace('-', '_') + column.map(name -> "_" + name).orElse("");
    }

    Field field(Relation input, String name) {
        Field of = column.map(input.schema()::field).orElse(Field.of(name, FieldType.WHOLE));
        if (List.of("sum", "mean", "median", "deviation").contains(using) && !Values.isNumber(of.type())) {
            throw new RefusedException("A " + using + " needs numbers, and '" + of.name() + "' is "
                    + of.type().id() + ".");
        }
        return switch (using) {
            case "count", "count-distinct" -> Field.of(name, FieldType.WHOLE);
            case "sum" -> Field.of(name, of.type());
            case "mean", "median", "deviation" -> Field.of(name, FieldType.NUMERIC);
            case "items" -> Field.items(name, List.of());
            default -> of.withName(name);
        };
    }

    /** Over the rows that meet a condition. */
    String sql(Relation input, String condition) {
        String value =
                "CASE WHEN " + condition + " THEN " + column.map(input::column).orElse("1") + " END";
        FieldType type = column.map(name -> input.schema().field(name).type()).orElse(FieldType.WHOLE);
        return switch (using) {
            case "count-distinct" -> "count(DISTINCT " + value + ")";
            case "sum" -> (type == FieldType.NUMERIC ? "fsum(" : "sum(") + value + ")";
            case "deviation" -> "stddev_samp(" + value + ")";
            case "first" -> "arg_min(" + value + ", " + Relation.PLACE + ")";
            case "last" -> "arg_max(" + value + ", " + Relation.PLACE + ")";
            case "items" ->
                type == FieldType.ITEMS ? "flatten(list(" + value + "))" : "list(DISTINCT (" + value + ")::VARCHAR)";
            default -> using + "(" + value + ")";
        };
    }

    /** The end of a query with a row for each group, in the order of the keys. */
    static String grouped(Relation input, List<String> by) {
        String keys = by.stream().map(input::column).collect(joining(", "));
        return input.sql() + (by.isEmpty() ? "" : " GROUP BY " + keys + " ORDER BY " + keys);
    }
}
