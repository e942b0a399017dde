package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.engine.table.Cells;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** Adds to each row the columns of the rows in another table that have its keys. A missing key matches nothing, and against a date or a month a time counts as its day or its month. */
record JoinTables(Map<String, String> on, String keep) implements Operation.Plain {
    static Operation of(Settings settings) {
        settings.allowing("on", "keep");
        if (settings.pairs("on").isEmpty()) {
            throw Settings.needs("on");
        }
        return new JoinTables(settings.pairs("on"), settings.choice("keep", "left", "matched", "all", "unmatched"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation left = inputs.get(0);
        Relation right = inputs.get(1);
        Projection columns = new Projection();
        left.schema().fields().forEach(field -> columns.add(field, "l." + left.column(field.name())));
        if (keep.equals("unmatched")) {
            return columns.from(joined(inputs, "ANTI") + " ORDER BY l." + Relation.PLACE);
        }
        if (keep.equals("all")) {
            on.forEach((one, other) -> columns.put(
                    Values.merged(left.schema().field(one), right.schema().field(other)),
                    "coalesce(l." + left.column(one) + ", r." + right.column(other) + ")"));
        }
        List<Field> keys = on.values().stream().map(right.schema()::field).toList();
        for (Field field : right.schema().fields()) {
            if (!keys.contains(field)) {
                boolean taken = left.schema().find(field.name()).isPresent();
                columns.add(
                        taken ? field.withName(right.name() + "_" + field.name()) : field,
                        "r." + right.column(field.name()));
            }
        }
        String type = Map.of("left", "LEFT", "all", "FULL").getOrDefault(keep, "INNER");
        return columns.from(
                joined(inputs, type) + " ORDER BY l." + Relation.PLACE + " NULLS LAST, r." + Relation.PLACE);
    }

    /** The two as {@code l} and {@code r}. */
    String joined(List<Relation> inputs, String type) {
        Relation left = inputs.get(0);
        Relation right = inputs.get(1);
        return left.sql() + " l " + type + " JOIN " + right.sql() + " r ON "
                + on.entrySet().stream()
                        .map(keys ->
                                key("l.", left, keys.getKey(), right.schema().field(keys.getValue())) + " = "
                                        + key(
                                                "r.",
                                                right,
                                                keys.getValue(),
                                                left.schema().field(keys.getKey())))
                        .collect(joining(" AND "));
    }

    /** One side's column, as coarse as the other side's. */
    private static String key(String alias, Relation side, String name, Field other) {
        Field own = side.schema().field(name);
        String column = alias + side.column(name);
        if (Values.isTime(own.type()) && Values.holdsMonths(other)) {
            return "strftime(" + column + ", '%Y-%m')";
        } else if (Values.holdsMonths(own) && Values.isTime(other.type())) {
            return column;
        }
        Values.common(own, other);
        return other.type() == FieldType.DATE ? column + "::DATE" : column;
    }

    @Override
    public void note(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        if (keep.equals("unmatched")) {
            return;
        }
        long unmatched = sandbox.count(joined(inputs, "ANTI"));
        long extra = sandbox.count(joined(inputs, "LEFT"))
                - sandbox.count(inputs.get(0).sql());
        if (unmatched > 0) {
            notes.accept(Cells.count(unmatched, "row") + " of '" + inputs.get(0).name() + "' found no match in '"
                    + inputs.get(1).name() + "', and " + (keep.equals("matched") ? "went." : "got missing values."));
        }
        if (extra > 0) {
            notes.accept("Keys repeat in '" + inputs.get(1).name() + "', which added " + Cells.count(extra, "row")
                    + ". Deduplicate or aggregate it first if each row should match once.");
        }
    }
}
