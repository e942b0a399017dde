package org.polymine.cli.terminal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.export.CsvExport;
import org.polymine.engine.export.JsonExport;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import picocli.CommandLine.Option;

/** The options that choose what is printed and how. */
public final class Output {
    public enum Format {
        TABLE,
        CSV,
        JSON
    }

    @Option(names = "--part", paramLabel = "NAME", description = "Print this part of the result, whole.")
    @Nullable
    String part;

    @Option(names = "--format", paramLabel = "table|csv|json", description = "How to print (default: table).")
    Format format = Format.TABLE;

    @Option(names = "--raw", description = "In CSV, leave text that a spreadsheet would run as a formula as it is.")
    boolean raw;

    /** In lower case. */
    public Optional<String> part() {
        return Optional.ofNullable(part).map(name -> name.toLowerCase(Locale.ROOT));
    }

    public Format format() {
        return format;
    }

    public boolean raw() {
        return raw;
    }

    /** Whether the short view is wanted. */
    public boolean isForPerson() {
        return part == null && format == Format.TABLE;
    }

    /** With no part named, CSV gives the main part, and JSON gives all. */
    public void print(Outcome outcome) throws IOException {
        Part chosen = outcome.part(requireNonNullElse(part, outcome.partNames().get(0)));
        Terminal.notes(outcome.warnings());
        if (isForPerson()) {
            ShortView.print(outcome);
        } else if (part == null && format == Format.JSON) {
            JsonExport.write(outcome, Terminal.results());
        } else {
            print(chosen.table());
        }
    }

    /** A person gets every table that has rows, and a program the first or the one that it names. */
    public void print(Map<String, Table> parts) throws IOException {
        if (isForPerson()) {
            for (Table table : parts.values()) {
                if (table.rows() > 0) {
                    TextTable.print(table);
                    Terminal.println("");
                }
            }
            return;
        }
        Table chosen = parts.get(part().orElse(parts.keySet().iterator().next()));
        if (chosen == null) {
            throw new RefusedException(
                    "There is no part '" + part + "'. The parts are " + String.join(", ", parts.keySet()) + ".");
        }
        print(chosen);
    }

    public void print(Dataset rows) throws IOException {
        switch (format) {
            case TABLE -> TextTable.print(rows);
            case CSV -> new CsvExport(raw).write(rows, Terminal.results());
            case JSON -> JsonExport.write(rows, Terminal.results());
        }
    }
}
