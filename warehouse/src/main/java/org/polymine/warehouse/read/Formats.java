package org.polymine.warehouse.read;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/**
 * Picks the reader for a file's format and layout.
 *
 * @param existing the table that the file is appended to
 * @param memory how many bytes may be spent on not reading the file twice
 */
record Formats(TextFile file, ReadOptions options, @Nullable Schema existing, long memory) {
    private static final Map<String, String> LAYOUTS =
            Map.of("basket", "baskets", "dat", "baskets", "spmf", "sequences");
    private static final Set<String> UNSUPPORTED =
            Set.of("xls", "xlsb", "ods", "sav", "dta", "xml", "zip", "7z", "bz2", "xz", "pdf");
    private static final Map<String, String> BY_EXTENSION = Map.of(
            "arff",
            "arff",
            "xlsx",
            "xlsx",
            "xlsm",
            "xlsx",
            "sas7bdat",
            "sas",
            "parquet",
            "parquet",
            "jsonl",
            "jsonl",
            "ndjson",
            "jsonl",
            "json",
            "jsonl");

    /** A data set, and what the user is told about it. */
    record Reading(Dataset data, Findings findings) {}

    Reading read() {
        String extension = file.extension();
        if (UNSUPPORTED.contains(extension) && options.get("format") == null) {
            throw file.refuse(
                    "is of a kind that cannot be read. Save it as CSV or XLSX; if it is delimited text already, give --file-format delimited.");
        }
        String format = Optional.ofNullable(options.get("format"))
                .or(() -> Optional.ofNullable(BY_EXTENSION.get(extension)))
                .orElseGet(() -> ArffTable.begins(file) ? "arff" : "delimited");
        String layout = Objects.requireNonNullElse(
                options.get("layout"), format.equals("delimited") ? LAYOUTS.getOrDefault(extension, "table") : "table");
        if ((options.get("sheet") != null || options.get("range") != null) && !format.equals("xlsx")) {
            throw file.refuse("is not a workbook, so --sheet and --range do not apply.");
        }
        if (layout.equals("table")
                && existing != null
                && existing.fields().stream().anyMatch(field -> field.type() == FieldType.ITEMS)) {
            throw file.refuse("is appended to a table of baskets. Give --layout baskets or --layout flags.");
        }
        long skipLines = Long.parseLong(options.toMap().getOrDefault("skip-lines", "0"));
        if (layout.equals("sequences")) {
            return readSequences(format, skipLines);
        }
        if (format.equals("delimited")) {
            return readDelimited(layout);
        }
        Findings findings = findings(format, layout);
        if (format.equals("xlsx")) {
            return new Formats(new Workbook(file, options, findings).asText(), options, existing, memory)
                    .readDelimited(layout, Workbook.DIALECT.skipping(skipLines), findings);
        }
        if (layout.equals("baskets")) {
            throw file.refuse("has a column for each item. Give --layout flags.");
        }
        RowSource source = switch (format) {
            case "arff" -> ArffTable.open(file, skipLines);
            case "sas" -> new SasTable(file, options, findings);
            case "parquet" -> new ParquetTable(file, options);
            default -> new JsonLines(file, options);
        };
        return new Reading(readRows(source, layout, findings), findings);
    }

    /** For rows that are in no format of a user's. */
    Reading read(RowSource source) {
        Findings findings = new Findings(options);
        return new Reading(readRows(source, options.is("layout", "flags") ? "flags" : "table", findings), findings);
    }

    private Reading readSequences(String format, long skipLines) {
        if (!format.equals("delimited")) {
            throw file.refuse(
                    "is a table, and --layout sequences is for text in SPMF's format. Leave the layout out, and give"
                            + " its columns the roles transaction, time and item.");
        }
        if (existing != null) {
            throw file.refuse(
                    "numbers its sequences from 1, so an append would mix them with the table's. Join the files, and"
                            + " import them as one.");
        }
        Findings findings = findings(format, "sequences");
        return new Reading(readRows(SpmfTable.open(file, skipLines), "sequences", findings), findings);
    }

    private Reading readDelimited(String layout) {
        Dialect dialect = Separators.dialect(file, options, layout.equals("baskets"));
        try {
            return readDelimited(layout, dialect, findings("delimited", layout));
        } catch (Tokenizer.BadQuote badQuote) {
            // Tab-separated text is often written with no quoting at all; other delimited text is not.
            if (dialect.separator() != '\t' || options.get("quote") != null) {
                throw badQuote;
            }
            Findings findings = findings("delimited", layout);
            findings.note("Quote marks were read as ordinary characters, because they do not enclose cells.");
            return readDelimited(layout, new Dialect('\t', Dialect.NO_QUOTE, dialect.skipLines()), findings);
        }
    }

    private Reading readDelimited(String layout, Dialect dialect, Findings findings) {
        if (layout.equals("baskets")) {
            return new Reading(Baskets.read(file, dialect, options, existing, findings, memory), findings);
        }
        if (dialect.separator() != ',' && options.get("separator") == null) {
            String name = ReadOptions.separatorName(dialect.separator());
            findings.note("The separator is " + (name.length() == 1 ? Phrases.quote(name) : "a " + name) + ".");
        }
        List<String> expected = existing == null ? List.of() : Request.names(existing);
        return new Reading(
                readRows(DelimitedTable.open(file, options, dialect, expected, findings), layout, findings), findings);
    }

    private Dataset readRows(RowSource source, String layout, Findings findings) {
        return layout.equals("flags")
                ? Flags.read(new TableReader(source, options, null, findings, memory), existing)
                : new TableReader(source, options, existing, findings, memory).read();
    }

    private Findings findings(String format, String layout) {
        Findings findings = new Findings(options);
        findings.settle("format", format);
        findings.settle("layout", layout);
        findings.settle("encoding", file.charset().name());
        return findings;
    }
}
