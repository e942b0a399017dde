package org.polymine.web.internal.console.prepare;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The steps that have a form. Each is named after the key that makes it in a task document. */
enum StepKind {
    SOURCE(
            "Source",
            "Reads a table of this home; a table or a query of a database; or a file in an allowed folder, named with a slash."),
    SELECT("Select and rename", "Keeps, drops and renames columns."),
    FILTER("Filter", "Keeps the rows that meet some conditions."),
    DERIVE(
            "Derive",
            "Computes columns, such as price * quantity, year(day) or if(age < 18, 'child', 'adult'). Put \"double quotes\" round a name with spaces."),
    JOIN("Join", "Adds the columns of matching rows from another step."),
    UNION("Union", "Puts rows one below the other, with columns matched by name."),
    AGGREGATE("Aggregate", "Makes one row for each group."),
    PIVOT("Pivot", "Makes a column for each value of another."),
    UNPIVOT("Unpivot", "Turns columns into rows."),
    DEDUPLICATE("Deduplicate", "Keeps one of each set of equal rows."),
    MAP("Map values", "Replaces values by a list. An empty value stands for a missing one."),
    CHECK(
            "Check quality",
            "Stops the run, or sets rows aside, where a rule fails. A missing value fails only the rule 'present'."),
    SQL("SQL", "One SELECT on the chosen steps, by their names."),
    PUBLISH("Publish", "Makes the rows the next version of a table, when the task is run.");

    final String title;
    final String help;

    StepKind(String title, String help) {
        this.title = title;
        this.help = help;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Empty for a step that mines, evaluates or applies. */
    static Optional<StepKind> of(Map<String, Object> step) {
        return Stream.of(values()).filter(kind -> step.containsKey(kind.key())).findFirst();
    }
}
