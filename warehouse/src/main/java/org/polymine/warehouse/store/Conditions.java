package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** Spells filters as SQL. Users' values go into its parameters. */
final class Conditions {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final StoredTable table;
    private final Schema schema;
    private final List<Object> parameters;

    private Conditions(StoredTable table, List<Object> parameters) {
        this.table = table;
        this.schema = table.schema();
        this.parameters = parameters;
    }

    static String of(StoredTable table, List<Filter> filters, List<Object> parameters) {
        Conditions conditions = new Conditions(table, parameters);
        StringJoiner all = new StringJoiner(" AND ").setEmptyValue("true");
        filters.forEach(filter -> all.add(conditions.sql(filter)));
        return all.toString();
    }

    private String sql(Filter filter) {
        if (filter instanceof Filter.AtLeast least) {
            return quantity(schema, least.column()) + " >= " + parameter(least.value(), "DOUBLE");
        } else if (filter instanceof Filter.AtMost most) {
            return quantity(schema, most.column()) + " <= " + parameter(most.value(), "DOUBLE");
        } else if (filter instanceof Filter.Is is) {
            return column(is.column()) + "::VARCHAR = " + parameter(is.label(), "VARCHAR");
        } else if (filter instanceof Filter.Not not) {
            return "(" + sql(not.filter()) + ") IS NOT TRUE";
        } else if (filter instanceof Filter.HasItem has) {
            return hasItem(has.columns(), has.item());
        } else if (filter instanceof Filter.LacksItem lacks) {
            return "NOT " + hasItem(lacks.columns(), lacks.item());
        } else if (filter instanceof Filter.HasAll has) {
            StringJoiner all = new StringJoiner(" AND ", "(", ")").setEmptyValue("true");
            has.items().forEach(item -> all.add(hasItem(List.of(has.column()), item)));
            return all.toString();
        } else if (filter instanceof Filter.OneOf listed) {
            return oneOf(listed);
        } else if (filter instanceof Filter.At at) {
            return at(at.places());
        }
        Filter.Contains contains = (Filter.Contains) filter;
        String text = "lower(" + parameter(contains.text(), "VARCHAR") + ")";
        String column = column(contains.column());
        return schema.field(contains.column()).type() == FieldType.ITEMS
                ? "len(list_filter(" + column + ", lambda item: contains(lower(item), " + text + "))) > 0"
                : "contains(lower(" + column + "::VARCHAR), " + text + ")";
    }

    static String quantity(Schema schema, String name) {
        FieldType type = schema.field(name).type();
        if (type == FieldType.ITEMS) {
            return "len(" + Sql.column(schema.indexOf(name)) + ")";
        } else if (!type.isQuantity()) {
            throw new RefusedException("Column '" + name + "' holds no numbers, so it cannot be compared with one.");
        }
        return Sql.carried(schema.indexOf(name), type);
    }

    private String hasItem(List<String> columns, String item) {
        StringJoiner any = new StringJoiner(" OR ", "(", ")").setEmptyValue("false");
        columns.forEach(name -> any.add("list_contains(" + items(name) + ", " + parameter(item, "VARCHAR") + ")"));
        return any.toString();
    }

    private String oneOf(Filter.OneOf listed) {
        return listed.columns().stream().map(this::items).collect(joining(", ", "(", ")"))
                + IntStream.rangeClosed(1, listed.columns().size())
                        .mapToObj(position -> "sets[" + position + "]")
                        .collect(joining(", ", " IN (SELECT ", " FROM (SELECT unnest("))
                + parameter(JSON.valueToTree(listed.rows()).toString(), "VARCHAR::JSON::VARCHAR[][][]") + ") AS sets))";
    }

    /** DuckDB numbers a byte's bits from the other end than Java does. */
    private String at(BitSet places) {
        byte[] bits = Arrays.copyOf(places.toByteArray(), Math.toIntExact(table.rows() / Byte.SIZE + 1));
        return "get_bit(" + parameter(bits, "BLOB::BIT") + ", xor(place, 7)::INTEGER) = 1";
    }

    private String items(String name) {
        if (schema.field(name).type() != FieldType.ITEMS) {
            throw new RefusedException("Column '" + name + "' holds no sets of items to look in.");
        }
        return column(name);
    }

    private String column(String name) {
        return Sql.column(schema.indexOf(name));
    }

    private String parameter(Object value, String type) {
        parameters.add(value);
        return "?::" + type;
    }
}
