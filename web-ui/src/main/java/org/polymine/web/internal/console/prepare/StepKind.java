package org.polymine.web.internal.console.prepare;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.web.internal.Words;

/** The steps that have a form. Each is named after the key that makes it in a task document. */
enum StepKind {
    SOURCE(
            Words.key("Source"),
            Words.key(
                    "Reads a table of this home; a table or a query of a database; or a file in an allowed folder, named with a slash.")),
    SELECT(Words.key("Select and rename"), Words.key("Keeps, drops and renames columns.")),
    FILTER(Words.key("Filter"), Words.key("Keeps the rows that meet some conditions.")),
    DERIVE(
            Words.key("Derive"),
            Words.key(
                    "Computes columns, such as price * quantity, year(day) or if(age < 18, 'child', 'adult'). Put \"double quotes\" round a name with spaces.")),
    JOIN(Words.key("Join"), Words.key("Adds the columns of matching rows from another step.")),
    UNION(Words.key("Union"), Words.key("Puts rows one below the other, with columns matched by name.")),
    AGGREGATE(Words.key("Aggregate"), Words.key("Makes one row for each group.")),
    PIVOT(Words.key("Pivot"), Words.key("Makes a column for each value of another.")),
    UNPIVOT(Words.key("Unpivot"), Words.key("Turns columns into rows.")),
    DEDUPLICATE(Words.key("Deduplicate"), Words.key("Keeps one of each set of equal rows.")),
    MAP(Words.key("Map values"), Words.key("Replaces values by a list. An empty value stands for a missing one.")),
    CHECK(
            Words.key("Check quality"),
            Words.key(
                    "Stops the run, or sets rows aside, where a rule fails. A missing value fails only the rule 'present'.")),
    SQL("SQL", Words.key("One SELECT on the chosen steps, by their names.")),
    PUBLISH(Words.key("Publish"), Words.key("Makes the rows the next version of a table, when the task is run."));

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
