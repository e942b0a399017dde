package org.polymine.web.internal.console.draft;

import static org.polymine.web.internal.Words.key;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.web.internal.console.page.Glyph;

/** The kinds of step. Each is named after the key that makes it in a task document. Its texts are in English. */
public enum StepKind {
    SOURCE(
            Glyph.DATA,
            key("Source"),
            key(
                    "Reads a table of this home; a table or a query of a database; or a file in an allowed folder, named with a slash.")),
    SELECT(Glyph.COLUMNS, key("Select and rename"), key("Keeps, drops and renames columns.")),
    FILTER(Glyph.PREPARE, key("Filter"), key("Keeps the rows that meet some conditions.")),
    DERIVE(
            Glyph.FORMULA,
            key("Derive"),
            key(
                    "Computes columns, such as price * quantity, year(day) or if(age < 18, 'child', 'adult'). Put \"double quotes\" round a name with spaces.")),
    JOIN(Glyph.JOIN, key("Join"), key("Adds the columns of matching rows from another step.")),
    UNION(Glyph.UNION, key("Union"), key("Puts rows one below the other, with columns matched by name.")),
    AGGREGATE(Glyph.SUM, key("Aggregate"), key("Makes one row for each group.")),
    PIVOT(Glyph.PIVOT, key("Pivot"), key("Makes a column for each value of another.")),
    UNPIVOT(Glyph.UNPIVOT, key("Unpivot"), key("Turns columns into rows.")),
    DEDUPLICATE(Glyph.COPY, key("Deduplicate"), key("Keeps one of each set of equal rows.")),
    MAP(Glyph.COMPARE, key("Map values"), key("Replaces values by a list. An empty value stands for a missing one.")),
    CHECK(
            Glyph.CHECK,
            key("Check quality"),
            key(
                    "Stops the run, or sets rows aside, where a rule fails. A missing value fails only the rule 'present'.")),
    SQL(Glyph.CODE, key("SQL"), key("One SELECT on the chosen steps, by their names.")),
    MINE(Glyph.TREE, key("Mine"), key("Runs a method on all rows, to get a model or patterns.")),
    EVALUATE(
            Glyph.GAUGE,
            key("Evaluate"),
            key("Measures a predictor on rows that it has not learned from, beside the baseline.")),
    COMPARE(Glyph.RESULT, key("Contest"), key("Has methods compete on the same folds, and gives the winner's model.")),
    MODEL(Glyph.MODEL, key("Named model"), key("Takes a named model's champion, or one version as NAME@VERSION.")),
    APPLY(Glyph.TARGET, key("Apply"), key("Scores rows with a model, or suggests items by association rules.")),
    RETEST(Glyph.REPLAY, key("Retest"), key("Counts association rules on newer data, to see which still hold.")),
    TAKE(
            Glyph.RESULT,
            key("Take a part"),
            key("Gives a part of a result, such as a forecast or the outliers, as rows for further steps.")),
    TRACK(
            Glyph.CLOCK,
            key("Track outcomes"),
            key("Joins published scores to what happened later, and measures each period.")),
    REGISTER(
            Glyph.MODEL, key("Register"), key("Makes the model a new version of a named model, when the task is run.")),
    PUBLISH(Glyph.UPLOAD, key("Publish"), key("Makes the rows the next version of a table, when the task is run."));

    public final Glyph glyph;
    public final String title;
    public final String help;

    StepKind(Glyph glyph, String title, String help) {
        this.glyph = glyph;
        this.title = title;
        this.help = help;
    }

    public static Optional<StepKind> of(Map<String, Object> step) {
        return Stream.of(values()).filter(kind -> step.containsKey(kind.id())).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Flow gives() {
        return switch (this) {
            case MINE, COMPARE, MODEL -> Flow.MODEL;
            case EVALUATE, RETEST -> Flow.RESULT;
            case REGISTER, PUBLISH -> Flow.NOTHING;
            default -> Flow.ROWS;
        };
    }

    /** Whether it learns from rows, which may take long. */
    public boolean fits() {
        return this == MINE || this == EVALUATE || this == COMPARE;
    }

    public boolean hasPreview() {
        return this != MODEL && this != REGISTER;
    }

    public List<Port> ports() {
        Port data = rows("data", key("Data"));
        return switch (this) {
            case SOURCE, MODEL -> List.of();
            case JOIN -> List.of(rows(id(), key("Input")), rows("with", key("With")));
            case TRACK -> List.of(rows(id(), key("Scores")), rows("with", key("Outcomes")));
            case UNION -> List.of(new Port(id(), key("Inputs"), Flow.ROWS, true, true));
            case SQL -> List.of(new Port("data", key("Inputs"), Flow.ROWS, true, true));
            case MINE -> List.of(data, new Port("hierarchy", key("Item hierarchy"), Flow.ROWS, false, false));
            case EVALUATE, COMPARE -> List.of(data, new Port("test", key("Test data"), Flow.ROWS, false, false));
            case APPLY, RETEST -> List.of(new Port(id(), key("Model"), Flow.MODEL, false, true), data);
            case REGISTER -> List.of(new Port(id(), key("Model"), Flow.MODEL, false, true));
            case PUBLISH, TAKE -> List.of(new Port(id(), key("Input"), Flow.RESULT, false, true));
            default -> List.of(rows(id(), key("Input")));
        };
    }

    private static Port rows(String key, String label) {
        return new Port(key, label, Flow.ROWS, false, true);
    }
}
