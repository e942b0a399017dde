package org.polymine.engine.export.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.Predictive;
import org.polymine.engine.export.formula.Columns;
import org.polymine.engine.export.formula.Ending;
import org.polymine.engine.export.formula.Exportable;
import org.polymine.engine.export.formula.Formula;
import org.polymine.engine.export.formula.Formulas;
import org.polymine.engine.export.formula.Sheet;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Predictions;

/**
 * Writes a model as one query that gives the columns that {@code apply} adds, a row number, and a table's own. Each step of it
 * adds the working values that need only earlier steps, and the last is joined to the table by that number.
 */
public final class SqlExport {
    public static final String DEFAULT_TABLE = "input";

    private static final String NUMBER = "DOUBLE PRECISION";

    private static final String TRUE = "(?i)true|t|yes|y";
    private static final String FALSE = "(?i)false|f|no|n";

    private final Sheet sheet = new Sheet();

    /** PostgreSQL cuts names short at 63 bytes, so working values go by number. */
    private final Map<String, String> aliases = new HashMap<>();

    private final Map<String, Integer> stepOf = new HashMap<>();
    private final List<List<String>> steps = new ArrayList<>();
    private final SqlText text = new SqlText(name -> "w." + aliases.get(name));

    private SqlExport() {}

    /** {@code table} may have a schema and a dot before it. */
    public static String write(Pipeline model, String algorithm, String table) {
        Exportable.require(model, algorithm, "SQL");
        return new SqlExport().query(model, table);
    }

    private String query(Pipeline model, String table) {
        add(0, "polymine_row");
        Map<String, Formula.Ref> inputs = new HashMap<>();
        for (Field input : model.inputs()) {
            Formula.Ref read = new Formula.Ref(sheet.reserve(input.name()));
            inputs.put(input.name(), read);
            define(read.name(), 0, read(input));
        }
        Formulas formulas = new Formulas(sheet, new Columns(inputs).prepared(model, sheet));
        Map<String, Formula> outputs = new LinkedHashMap<>();
        if (model.last() instanceof Predictive predictive) {
            Ending ending = Ending.of(model);
            List<Formula.Ref> values = formulas.outputs(predictive, ending);
            List<String> classes = predictive.target().labels();
            outputs.put("prediction", classes.isEmpty() ? values.get(0) : ending.choice(classes, values));
            classes.forEach(
                    label -> outputs.put(Predictions.probabilityField(label).name(), values.get(outputs.size() - 1)));
        } else {
            outputs.put("cluster", formulas.cluster((Clusters) model.last()));
        }
        for (Sheet.Cell cell : sheet.take()) {
            String formula = text.of(cell.formula());
            define(
                    cell.name(),
                    1 + lastStep(cell.formula()),
                    "CAST(" + formula + " AS " + (cell.labels() == null ? NUMBER : "VARCHAR") + ")");
        }
        return spelled(table, outputs);
    }

    /** A category that training never saw counts as missing. */
    private static String read(Field input) {
        String column = "r." + SqlText.name(input.name());
        return switch (input.type()) {
            case DATE -> "CAST(CAST(" + column + " AS DATE) - DATE '1970-01-01' AS " + NUMBER + ")";
            case TIMESTAMP ->
                "CAST(ROUND(EXTRACT(EPOCH FROM CAST(" + column + " AS TIMESTAMP)) * 1000000) AS " + NUMBER + ")";
            case NUMERIC, WHOLE -> "CAST(" + column + " AS " + NUMBER + ")";
            case NOMINAL, TEXT, ITEMS -> {
                String value = "CAST(" + column + " AS VARCHAR)";
                yield "CASE WHEN " + SqlText.among(value, input.labels()) + " THEN " + value
                        + asBoolean(value, input.labels()) + " END";
            }
        };
    }

    /** A database may hold as booleans what a file spelled as True or yes. */
    private static String asBoolean(String value, List<String> labels) {
        if (!labels.stream().allMatch(label -> label.matches(TRUE) || label.matches(FALSE))) {
            return "";
        }
        return labels.stream()
                .map(label -> " WHEN LOWER(" + value + ") = '" + label.matches(TRUE) + "' THEN '" + label + "'")
                .collect(joining());
    }

    private void define(String name, int step, String formula) {
        aliases.put(name, "v" + (aliases.size() + 1));
        stepOf.put(name, step);
        add(step, formula + " AS " + aliases.get(name));
    }

    private void add(int step, String column) {
        while (steps.size() <= step) {
            steps.add(new ArrayList<>());
        }
        steps.get(step).add(column);
    }

    private int lastStep(Formula formula) {
        return formula instanceof Formula.Ref value
                ? requireNonNull(stepOf.get(value.name()))
                : formula.parts().mapToInt(this::lastStep).max().orElse(0);
    }

    private String spelled(String table, Map<String, Formula> outputs) {
        StringJoiner query = new StringJoiner(",\n", "-- A Polymine model, for DuckDB or PostgreSQL.\nWITH ", "\n");
        query.add("polymine_rows AS MATERIALIZED (SELECT ROW_NUMBER() OVER () AS polymine_row, t.* FROM "
                + Stream.of(table.split("\\.", 2)).map(SqlText::name).collect(joining(".")) + " AS t)");
        for (int step = 0; step < steps.size(); step++) {
            // Materialised, or else PostgreSQL would copy each formula into every place that uses its value.
            query.add("polymine_" + step + " AS MATERIALIZED (SELECT" + (step == 0 ? "\n  " : " *,\n  ")
                    + String.join(",\n  ", steps.get(step)) + "\nFROM "
                    + (step == 0 ? "polymine_rows AS r)" : "polymine_" + (step - 1) + " AS w)"));
        }
        // Ours come first, since of two columns with one name it is the later that DuckDB renames.
        StringJoiner select = new StringJoiner(",\n  ", "SELECT\n  ", ",\n  r.*\n");
        outputs.forEach((name, formula) ->
                select.add((name.equals("cluster") ? "CAST(" + text.of(formula) + " AS INTEGER)" : text.of(formula))
                        + " AS " + SqlText.name(name)));
        return query + select.toString() + "FROM polymine_rows AS r JOIN polymine_" + (steps.size() - 1)
                + " AS w ON r.polymine_row = w.polymine_row\nORDER BY r.polymine_row\n";
    }
}
