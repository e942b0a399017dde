package org.polymine.web.internal.console.prepare;

import com.vaadin.flow.component.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The fields of each kind of step.
 *
 * @param columns of its first input
 * @param otherColumns of the step that it is joined with
 * @param steps that it may take as further inputs
 * @param inputChanged draws the form again, since other columns are then on offer
 */
record StepForms(
        Bound step,
        List<String> columns,
        List<String> otherColumns,
        List<String> steps,
        List<String> connections,
        Runnable inputChanged) {
    private static final String[] TESTS = {
        "=", "!=", "<", "<=", ">", ">=", "in", "not-in", "contains", "starts-with", "missing", "present", "unique"
    };
    private static final String[] SUMMARIES = {
        "sum", "count", "count-distinct", "mean", "median", "min", "max", "deviation", "first", "last", "items"
    };

    List<Component> of(StepKind kind) {
        return switch (kind) {
            case SOURCE ->
                List.of(
                        step.one("connection", "Database", connections),
                        step.code("source", "Table, query or file"),
                        step.pairs(
                                "read",
                                "reading option",
                                row -> List.of(row.text("from", "Option"), row.text("to", "Value"))));
            case SELECT ->
                List.of(
                        step.many("columns", "Keep", columns, "All"),
                        step.many("drop", "Drop", columns, "None"),
                        step.pairs(
                                "rename",
                                "renaming",
                                row -> List.of(row.one("from", "Column", columns), row.text("to", "New name"))));
            case FILTER ->
                List.of(conditions("where", "condition"), step.choice("match", "Conditions to meet", "all", "any"));
            case DERIVE ->
                List.of(step.pairs(
                        "columns", "column", row -> List.of(row.text("from", "Name"), row.code("to", "Formula"))));
            case JOIN ->
                List.of(
                        new Bound(step.values(), inputChanged).one("with", "With", steps),
                        step.choice("keep", "Rows to keep", "left", "matched", "all", "unmatched"),
                        step.pairs(
                                "on",
                                "key",
                                row -> List.of(
                                        row.one("from", "Column", columns), row.one("to", "Equals", otherColumns))));
            case UNION -> List.of(inputs("union"));
            case AGGREGATE ->
                List.of(
                        groups(),
                        step.rows(
                                "columns",
                                "summary",
                                row -> List.of(
                                        row.choice("using", "Using", SUMMARIES),
                                        row.one("column", "Of", columns),
                                        row.text("as", "Named")),
                                LinkedHashMap::new));
            case PIVOT ->
                List.of(
                        groups(),
                        step.one("across", "A column for each", columns),
                        step.choice("using", "Using", SUMMARIES),
                        step.one("value", "Of", columns));
            case UNPIVOT ->
                List.of(
                        step.many("columns", "Columns to turn", columns, ""),
                        step.text("name", "Their names go in"),
                        step.text("value", "Their values go in"));
            case DEDUPLICATE ->
                List.of(
                        step.many("by", "Equal in", columns, "All columns"),
                        step.choice("keep", "Keep", "first", "last"),
                        step.one("order-by", "In order of", columns));
            case MAP ->
                List.of(
                        step.one("column", "Column", columns),
                        step.text("otherwise", "Other values become"),
                        step.text("as", "Into a new column"),
                        step.pairs(
                                "values",
                                "value",
                                row -> List.of(row.text("from", "Value"), row.text("to", "Becomes"))));
            case CHECK ->
                List.of(conditions("rules", "rule"), step.choice("failing", "Where a rule fails", "stop", "set-aside"));
            case SQL -> List.of(inputs("data"), step.code("sql", "Query"));
            case PUBLISH ->
                List.of(
                        step.text("as", "Table name"),
                        step.one("mode", "Where it has rows", List.of("replace", "append")),
                        step.one("watermark", "Append only new rows, by", columns),
                        step.one("connection", "In a database, not here", connections),
                        step.one("changes", "Other columns than before", List.of("refuse", "allow")),
                        step.one("part", "Part of a check", List.of("rows", "rejected", "checks")));
        };
    }

    private Component groups() {
        return step.many("by", "A row for each", columns, "The whole table");
    }

    /** The key stays when the list is empty, since it may be what makes the step's kind. */
    private Component inputs(String key) {
        return new Bound(step.values(), () -> {
                    step.values().putIfAbsent(key, List.of());
                    step.changed().run();
                })
                .many(key, "Inputs", steps, "");
    }

    private Component conditions(String key, String noun) {
        return step.rows(
                key,
                noun,
                row -> List.of(
                        row.one("column", "Column", columns),
                        row.choice("is", "Test", TESTS),
                        row.text("value", "Value")),
                StepForms::withListedValues);
    }

    private static Map<String, Object> withListedValues(Map<String, Object> row) {
        Map<String, Object> condition = new LinkedHashMap<>(row);
        if (String.valueOf(row.get("is")).endsWith("in") && row.get("value") instanceof String typed) {
            condition.put(
                    "value", Stream.of(typed.split(",", -1)).map(String::strip).toList());
        }
        return condition;
    }
}
