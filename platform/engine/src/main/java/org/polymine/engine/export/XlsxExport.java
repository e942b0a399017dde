package org.polymine.engine.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;

/** Writes a table on as many sheets as it needs. Text is never a formula, and what a spreadsheet would round or cannot show is written as text. */
public final class XlsxExport {
    private static final int MAX_CHARACTERS = 32_767;
    private static final long MAX_EXACT = 999_999_999_999_999L;
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);
    private static final LocalDateTime DAY_ZERO = LocalDate.of(1899, 12, 30).atStartOfDay();
    private static final int LAST_YEAR = 9999;

    private final Workbook book;
    private final List<Field> fields;
    private final int rowsInASheet;
    private Worksheet sheet;
    private int sheets = 1;
    private int row;

    private XlsxExport(Workbook book, List<Field> fields, int rowsInASheet) {
        this.book = book;
        this.fields = fields;
        this.rowsInASheet = rowsInASheet;
        sheet = book.newWorksheet("Data");
        addHeader();
    }

    /** Leaves the stream open. */
    public static void write(Dataset rows, OutputStream out) throws IOException {
        write(rows, Worksheet.MAX_ROWS - 1, out);
    }

    static void write(Dataset rows, int rowsInASheet, OutputStream out) throws IOException {
        List<Field> fields = rows.schema().fields();
        if (fields.size() > Worksheet.MAX_COLS) {
            throw new RefusedException("A sheet holds at most " + Cells.count(Worksheet.MAX_COLS, "column")
                    + ". Export this table as CSV or Parquet.");
        }
        Workbook book = new Workbook(out, "Polymine", null);
        rows.forEachBatch(new XlsxExport(book, fields, rowsInASheet)::add);
        book.finish();
    }

    private void addHeader() {
        sheet.freezePane(0, 1);
        for (int column = 0; column < fields.size(); column++) {
            Field field = fields.get(column);
            sheet.width(
                    column,
                    Math.min(
                            40,
                            Math.max(
                                    field.type() == FieldType.TIMESTAMP ? 20 : 12,
                                    field.name().length() + 2)));
            text(column, field.name());
        }
    }

    private void add(Table batch) {
        try {
            for (int index = 0; index < batch.rows(); index++) {
                if (row == rowsInASheet) {
                    sheet.finish();
                    sheet = book.newWorksheet("Data " + ++sheets);
                    row = 0;
                    addHeader();
                }
                row++;
                for (int column = 0; column < fields.size(); column++) {
                    Object value = batch.value(index, column);
                    if (value != null) {
                        put(column, value);
                    }
                }
            }
            sheet.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void put(int column, Object value) {
        if ((value instanceof Double real && Double.isFinite(real))
                || (value instanceof Long whole && Math.abs(whole) <= MAX_EXACT)) {
            sheet.value(row, column, (Number) value);
        } else if (value instanceof LocalDate day && isShown(day)) {
            date(column, day.atStartOfDay(), "yyyy-mm-dd");
        } else if (value instanceof LocalDateTime time
                && isShown(time.toLocalDate())
                && time.equals(time.truncatedTo(ChronoUnit.MILLIS))) {
            date(column, time, "yyyy-mm-dd hh:mm:ss");
        } else {
            text(column, Cells.text(value));
        }
    }

    private static boolean isShown(LocalDate day) {
        return !day.isBefore(FIRST_DAY) && day.getYear() <= LAST_YEAR;
    }

    /** As a number of days, since the library would convert by the machine's time zone. */
    private void date(int column, LocalDateTime time, String format) {
        sheet.value(row, column, ChronoUnit.MILLIS.between(DAY_ZERO, time) / 86_400e3);
        sheet.style(row, column).format(format).set();
    }

    private void text(int column, String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new RefusedException(
                    "A cell of a sheet holds at most " + Cells.count(MAX_CHARACTERS, "character") + ", and row " + row
                            + " has more in '" + fields.get(column).name() + "'. Export this table as CSV or Parquet.");
        }
        sheet.inlineString(row, column, text);
        if (CsvExport.isFormula(text)) {
            // With this format it stays text even when a user edits the cell.
            sheet.style(row, column).format("@").set();
        }
    }
}
