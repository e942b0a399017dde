package org.polymine.warehouse.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.polymine.api.Field;

/**
 * A table in delimited text.
 *
 * @param header whether the first row holds the names
 * @param likeBaskets whether the first rows have the marks of baskets, should the file turn out to be ragged
 */
record DelimitedTable(
        TextFile file, ReadOptions options, Dialect dialect, boolean header, List<String> names, boolean likeBaskets)
        implements RowSource {

    /** @param expected the names that the header should have, if they are known */
    static DelimitedTable open(
            TextFile file, ReadOptions options, Dialect dialect, List<String> expected, Findings findings) {
        Sample sample = Sample.of(file, dialect);
        if (sample.failed() || sample.rows().isEmpty()) {
            reportFault(file, dialect);
        }
        Heading heading = new Heading(file, sample);
        int titles = options.get("skip-lines") == null ? new Titles(file, sample).count() : 0;
        Row first = sample.rows().get(titles);
        if (titles > 0) {
            findings.note(Phrases.were(first.line() - 1, "line") + " skipped above the table, from "
                    + Phrases.quote(String.join(" ", sample.rows().get(0).texts()))
                    + ". Give --skip-lines N to change that.");
        }
        boolean header = options.get("header") != null
                ? options.is("header", "true")
                : options.is("layout", "flags") || hasNames(first, expected) || heading.isHeader(titles, findings);
        List<Row> rows = sample.rows().subList(titles, sample.rows().size());
        int width = header ? first.size() : Math.max(first.size(), sample.commonSize());
        List<String> names = IntStream.range(0, width)
                .mapToObj(i -> header ? first.text(i) : "")
                .toList();
        Dialect settled = titles == 0 ? dialect : dialect.skipping(first.line() - 1);
        settled.describe(findings);
        findings.settle("header", Boolean.toString(header));
        return new DelimitedTable(file, options, settled, header, names, likeBaskets(rows, width));
    }

    private static void reportFault(TextFile file, Dialect dialect) {
        boolean empty = true;
        try (Tokenizer tokenizer = new Tokenizer(file, dialect)) {
            for (Row row = new Row(file); tokenizer.next(row); ) {
                empty &= row.filled() == 0;
            }
        }
        throw empty
                ? file.refuse(
                        dialect.skipLines() == 0 ? "is empty." : "is empty after line " + dialect.skipLines() + ".")
                : file.changed();
    }

    private static boolean hasNames(Row row, List<String> expected) {
        return row.filled() == expected.size()
                && row.texts().stream().allMatch(name -> expected.stream().anyMatch(name::equalsIgnoreCase));
    }

    /** Items turn up in any position, the first line's among them; a table's names and values keep to theirs. */
    private static boolean likeBaskets(List<Row> rows, int width) {
        Row first = rows.get(0);
        Set<String> firstTexts = new HashSet<>(first.texts());
        long recurring = rows.stream()
                .skip(1)
                .flatMap(row -> row.texts().stream())
                .filter(firstTexts::contains)
                .distinct()
                .count();
        long shorter = rows.stream().filter(row -> row.size() < width).count();
        long sizes = rows.stream().mapToInt(Row::size).distinct().count();
        return 2 * recurring >= firstTexts.size()
                || (Heading.hasValue(first) && sizes > 2)
                || (sizes > 2 && 2 * shorter > rows.size() && rows.stream().noneMatch(Heading::hasValue));
    }

    @Override
    public List<Field> declared() {
        return List.of();
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        try (Tokenizer tokenizer = new Tokenizer(file, dialect)) {
            new DelimitedRows(this, tokenizer, action).run(notes);
        }
    }
}
