package org.polymine.warehouse.read;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/**
 * One sheet of an XLSX workbook, as the CSV text that a spreadsheet would save with every digit and ISO dates. So its
 * titles, header, totals and types are found by the same rules as a CSV file's, and a line is a row of the sheet.
 */
final class Workbook {
    static final Dialect DIALECT = new Dialect(',', '"', 0);

    private static final int MAX_ROWS = 1 << 20;

    private final TextFile file;
    private final Spelling spelling;
    private final int sheet;
    private SheetRange range = SheetRange.ALL;
    private int firstColumn = Integer.MAX_VALUE;
    private int lastColumn = -1;

    Workbook(TextFile file, ReadOptions options, Findings findings) {
        this.file = file;
        this.spelling = Spelling.of(options);
        try {
            checkArchive();
            try (ReadableWorkbook book = open()) {
                List<Sheet> sheets = book.getSheets().toList();
                List<String> names = sheets.stream().map(Sheet::getName).toList();
                findings.offerSheets(names);
                this.sheet = choose(sheets, options.get("sheet"));
                findings.settle("sheet", names.get(sheet));
                if (names.size() > 1 && options.get("sheet") == null) {
                    findings.note("The sheet " + Phrases.quote(names.get(sheet)) + " was read, of "
                            + Phrases.quoteAll(names) + ". Give --sheet for another.");
                }
                findRange(sheets.get(sheet), options.get("range"), findings);
                if (lastColumn < 0) {
                    throw file.refuse("has nothing in " + (range.equals(SheetRange.ALL) ? "" : "that range of ")
                            + "the sheet " + Phrases.quote(names.get(sheet)) + ". Give --sheet for another of "
                            + Phrases.quoteAll(names) + ".");
                }
            }
        } catch (IOException | RuntimeException failure) {
            throw explained(failure);
        }
    }

    /** The library checks no sums, and holds all of a workbook's strings in memory. */
    private void checkArchive() throws IOException {
        try (ZipFile archive = new ZipFile(file.unpackedPath().toFile())) {
            long room = file.unpackedLimit();
            byte[] buffer = new byte[1 << 16];
            for (ZipEntry entry : Collections.list(archive.entries())) {
                if (entry.getName().endsWith("sharedStrings.xml")
                        && entry.getSize() > Runtime.getRuntime().maxMemory() / 4) {
                    throw file.refuse(
                            "holds more text than fits in memory. Save the sheet as CSV, or give Java more with -Xmx.");
                }
                try (CheckedInputStream bytes = new CheckedInputStream(archive.getInputStream(entry), new CRC32())) {
                    for (int read = bytes.read(buffer); read >= 0; read = bytes.read(buffer)) {
                        room -= read;
                        if (room < 0) {
                            throw file.refuse("unpacks to more than " + Phrases.number(file.unpackedLimit() >> 20)
                                    + " MB, the limit for its size. Save the sheet as CSV.");
                        }
                    }
                    if (bytes.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException(entry.getName());
                    }
                }
            }
        }
    }

    private ReadableWorkbook open() throws IOException {
        return new ReadableWorkbook(file.unpackedPath().toFile(), new ReadingOptions(true, false));
    }

    /** By name, else by number from 1; with neither, the first that is not hidden. */
    private int choose(List<Sheet> sheets, @Nullable String wanted) {
        Function<Predicate<Sheet>, Optional<Integer>> first = test -> IntStream.range(0, sheets.size())
                .boxed()
                .filter(index -> test.test(sheets.get(index)))
                .findFirst();
        if (wanted == null) {
            return first.apply(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                    .orElse(0);
        }
        return first.apply(each -> each.getName().strip().equalsIgnoreCase(wanted))
                .or(() -> first.apply(each -> wanted.equals(Integer.toString(sheets.indexOf(each) + 1))))
                .orElseThrow(() -> file.refuse("has no sheet " + Phrases.quote(wanted) + ". Its sheets are "
                        + Phrases.quoteAll(sheets.stream().map(Sheet::getName).toList()) + "."));
    }

    private void findRange(Sheet chosen, @Nullable String given, Findings findings) throws IOException {
        String spelled = given != null
                ? given
                : SheetRange.ofOnlyTable(file.unpackedPath(), chosen.getId()).orElse("all");
        Outside outside = measure(chosen, spelled.equals("all") ? SheetRange.ALL : SheetRange.parse(spelled));
        if (given == null && outside.continuesTable()) {
            measure(chosen, SheetRange.ALL);
            spelled = "all";
        } else if (given == null && outside.cells > 0) {
            findings.note("Only the sheet's table, " + spelled + ", was read, and "
                    + Phrases.were(outside.cells, "cell") + " outside it. Give --range to change that.");
        }
        findings.settle("range", spelled);
    }

    /** The filled cells that a range leaves out. */
    private final class Outside {
        private long cells;
        private int justBelow;
        private boolean besideHeader;

        void add(int row, int column) {
            cells++;
            justBelow += row == range.bottom() + 1 && range.holds(range.bottom(), column) ? 1 : 0;
            besideHeader |= row == range.top() && (column == range.left() - 1 || column == range.right() + 1);
        }

        /** Programs that add rows or columns often do not widen the table to take them in. */
        boolean continuesTable() {
            return besideHeader || 2 * justBelow >= range.right() - range.left() + 1;
        }
    }

    private Outside measure(Sheet chosen, SheetRange wanted) throws IOException {
        range = wanted;
        Outside outside = new Outside();
        try (Stream<Row> rows = chosen.openStream()) {
            rows.forEach(row -> row.stream()
                    .filter(cell -> cell != null
                            && (cell.getFormula() != null || !cell.getText().isBlank()))
                    .forEach(cell -> {
                        if (range.holds(row.getRowNum(), cell.getColumnIndex())) {
                            firstColumn = Math.min(firstColumn, cell.getColumnIndex());
                            lastColumn = Math.max(lastColumn, cell.getColumnIndex());
                        } else {
                            outside.add(row.getRowNum(), cell.getColumnIndex());
                        }
                    }));
        }
        return outside;
    }

    private RefusedException explained(Exception failure) {
        return failure instanceof RefusedException refusal
                ? refusal
                : file.refuse(
                        "is not an XLSX workbook, or is damaged, cut off or protected by a password. Save it again as XLSX or CSV.");
    }

    TextFile asText() {
        return file.transcoded(SheetText::new);
    }

    /** Makes each line as it is asked for. */
    private final class SheetText extends Reader {
        private final ReadableWorkbook book;
        private final Iterator<Row> rows;
        private final SheetCells cells;
        private StringReader line = new StringReader("");
        private int linesMade;

        SheetText() {
            try {
                book = open();
                rows = book.getSheets().toList().get(sheet).openStream().iterator();
            } catch (IOException failure) {
                throw explained(failure);
            }
            cells = new SheetCells(file, book.isDate1904(), spelling);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            try {
                int read = line.read(buffer, offset, length);
                while (read < 0 && rows.hasNext()) {
                    line = new StringReader(lineOf(rows.next()));
                    read = line.read(buffer, offset, length);
                }
                return read;
            } catch (RuntimeException failure) {
                throw explained(failure);
            }
        }

        /** After an empty line for each row that the file leaves out. */
        private String lineOf(Row row) {
            if (row.getRowNum() > MAX_ROWS) {
                throw new IllegalStateException("No sheet has so many rows");
            }
            StringJoiner text = new StringJoiner(",", "\n".repeat(Math.max(0, row.getRowNum() - 1 - linesMade)), "\n");
            linesMade = row.getRowNum();
            for (int column = firstColumn; column <= lastColumn && range.holds(row.getRowNum(), column); column++) {
                Cell cell = column < row.getCellCount() ? row.getCell(column) : null;
                String value = cell == null ? "" : cells.text(cell);
                text.add(value.isEmpty() ? "" : '"' + value.replace("\"", "\"\"") + '"');
            }
            return text.toString();
        }

        @Override
        public void close() throws IOException {
            book.close();
        }
    }
}
