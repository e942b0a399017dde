package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One reading of a delimited table, which leaves out what is not data and checks the size of each row. */
final class DelimitedRows {
    private final DelimitedTable table;
    private final TextFile file;
    private final List<String> names;
    private final Tokenizer tokenizer;
    private final Predicate<Row> action;
    private final Footer footer;
    private final List<Long> shortLines = new ArrayList<>();
    private long shortRows;
    private long blankRows;
    private long repeatedHeaders;
    private long lastLine;

    DelimitedRows(DelimitedTable table, Tokenizer tokenizer, Predicate<Row> action) {
        this.table = table;
        this.file = table.file();
        this.names = table.names();
        this.footer = new Footer(file, table.options(), names.size());
        this.tokenizer = tokenizer;
        this.action = action;
    }

    void run(Consumer<String> notes) {
        Row row = new Row(file);
        int width = table.header() ? skipHeader(row) : names.size();
        Predicate<Row> accept = data -> accept(data, width);
        long blankRun = 0;
        while (tokenizer.next(row)) {
            if (names.size() == 1 ? tokenizer.isBlank(row) : row.filled() == 0) {
                blankRun++;
            } else if (repeatsHeader(row, width)) {
                repeatedHeaders++;
            } else if (footer.offer(row, blankRun > 0, accept)) {
                blankRows += blankRun;
                blankRun = 0;
            } else {
                return;
            }
        }
        if (footer.finish(accept, notes)) {
            report(notes);
        }
    }

    /** Returns how many columns there are up to the last that has a name. */
    private int skipHeader(Row row) {
        while (tokenizer.next(row)) {
            if (row.filled() > 0) {
                return row.usedWidth();
            }
        }
        throw file.changed();
    }

    private boolean repeatsHeader(Row row, int width) {
        if (!table.header() || width < 2 || row.usedWidth() != width) {
            return false;
        }
        for (int column = 0; column < width; column++) {
            if (!names.get(column).contentEquals(row.cell(column))) {
                return false;
            }
        }
        return true;
    }

    private boolean accept(Row row, int namedWidth) {
        if (row.usedWidth() > names.size() || (row.size() < namedWidth && table.likeBaskets())) {
            throw file.refuse(
                    row.line(),
                    "the row has " + Phrases.count(row.usedWidth(), "cell") + " where the table has "
                            + Phrases.count(namedWidth, "column")
                            + ". If each line is a basket of items, give --layout baskets."
                            + " Otherwise put quotes round cells that hold the separator (read as "
                            + ReadOptions.separatorName(table.dialect().separator())
                            + "), or give --separator or --skip-lines.");
        }
        if (row.size() < namedWidth && ++shortRows <= 5) {
            shortLines.add(row.line());
        }
        lastLine = row.line();
        return action.test(row);
    }

    private void report(Consumer<String> notes) {
        if (shortRows == 1 && shortLines.get(0) == lastLine && !tokenizer.terminated()) {
            throw file.refuse(
                    lastLine,
                    "the file ends in the middle of a row, so it seems to be cut off."
                            + " If the row is whole, end it with a line break.");
        }
        if (shortRows > 0) {
            notes.accept(Phrases.were(shortRows, "row") + " too short, and the last cells were read as missing: line "
                    + shortLines.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    + (shortRows > shortLines.size() ? " and more." : "."));
        }
        if (blankRows > 0) {
            notes.accept(Phrases.were(blankRows, "empty row") + " skipped.");
        }
        if (repeatedHeaders > 0) {
            notes.accept(Phrases.were(repeatedHeaders, "row") + " skipped for repeating the header.");
        }
    }
}
