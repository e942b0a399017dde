package org.polymine.web.internal.console.prepare;

import static org.polymine.web.internal.Words.tr;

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
                        step.one("connection", tr("Database"), connections),
                        step.code("source", tr("Table, query or file")),
                        step.pairs(
                                "read",
                                tr("reading option"),
                                row -> List.of(row.text("from", tr("Option")), row.text("to", tr("Value")))));
            case SELECT ->
                List.of(
                        step.many("columns", tr("Keep"), columns, tr("All")),
                        step.many("drop", tr("Drop|data"), columns, tr("None")),
                        step.pairs(
                                "rename",
                                tr("renaming"),
                                row -> List.of(
                                        row.one("from", tr("Column"), columns), row.text("to", tr("New name")))));
            case FILTER ->
                List.of(
                        conditions("where", tr("condition")),
                        step.choice("match", tr("Conditions to meet"), "all", "any"));
            case DERIVE ->
                List.of(step.pairs(
                        "columns",
                        tr("column"),
                        row -> List.of(row.text("from", tr("Name")), row.code("to", tr("Formula")))));
            case JOIN ->
                List.of(
                        new Bound(step.values(), inputChanged).one("with", tr("With"), steps),
                        step.choice("keep", tr("Rows to keep"), "left", "matched", "all", "unmatched"),
                        step.pairs(
                                "on",
                                tr("key"),
                                row -> List.of(
                                        row.one("from", tr("Column"), columns),
                                        row.one("to", tr("Equals"), otherColumns))));
            case UNION -> List.of(inputs("union"));
            case AGGREGATE ->
                List.of(
                        groups(),
                        step.rows(
                                "columns",
                                tr("summary"),
                                row -> List.of(
                                        row.choice("using", tr("Using"), SUMMARIES),
                                        row.one("column", tr("Of"), columns),
                                        row.text("as", tr("Named"))),
                                LinkedHashMap::new));
            case PIVOT ->
                List.of(
                        groups(),
                        step.one("across", tr("A column for each"), columns),
                        step.choice("using", tr("Using"), SUMMARIES),
                        step.one("value", tr("Of"), columns));
            case UNPIVOT ->
                List.of(
                        step.many("columns", tr("Columns to turn"), columns, ""),
                        step.text("name", tr("Their names go in")),
                        step.text("value", tr("Their values go in")));
            case DEDUPLICATE ->
                List.of(
                        step.many("by", tr("Equal in"), columns, tr("All columns")),
                        step.choice("keep", tr("Keep"), "first", "last"),
                        step.one("order-by", tr("In order of"), columns));
            case MAP ->
                List.of(
                        step.one("column", tr("Column"), columns),
                        step.text("otherwise", tr("Other values become")),
                        step.text("as", tr("Into a new column")),
                        step.pairs(
                                "values",
                                tr("value"),
                                row -> List.of(row.text("from", tr("Value")), row.text("to", tr("Becomes")))));
            case CHECK ->
                List.of(
                        conditions("rules", tr("rule")),
                        step.choice("failing", tr("Where a rule fails"), "stop", "set-aside"));
            case SQL -> List.of(inputs("data"), step.code("sql", tr("Query")));
            case PUBLISH ->
                List.of(
                        step.text("as", tr("Table name")),
                        step.one("mode", tr("Where it has rows"), List.of("replace", "append")),
                        step.one("watermark", tr("Append only new rows, by"), columns),
                        step.one("connection", tr("In a database, not here"), connections),
                        step.one("changes", tr("Other columns than before"), List.of("refuse", "allow")),
                        step.one("part", tr("Part of a check"), List.of("rows", "rejected", "checks")));
        };
    }

    private Component groups() {
        return step.many("by", tr("A row for each"), columns, tr("The whole table"));
    }

    /** The key stays when the list is empty, since it may be what makes the step's kind. */
    private Component inputs(String key) {
        return new Bound(step.values(), () -> {
                    step.values().putIfAbsent(key, List.of());
                    step.changed().run();
                })
                .many(key, tr("Inputs"), steps, "");
    }

    private Component conditions(String key, String noun) {
        return step.rows(
                key,
                noun,
                row -> List.of(
                        row.one("column", tr("Column"), columns),
                        row.choice("is", tr("Test|condition"), TESTS),
                        row.text("value", tr("Value"))),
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
