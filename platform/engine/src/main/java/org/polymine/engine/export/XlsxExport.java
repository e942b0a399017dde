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

/** Writes a table as one sheet. Text is never a formula, and what a spreadsheet would round or cannot show is written as text. */
public final class XlsxExport {
    private static final int MAX_CHARACTERS = 32_767;
    private static final long MAX_EXACT = 999_999_999_999_999L;
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);
    private static final LocalDateTime DAY_ZERO = LocalDate.of(1899, 12, 30).atStartOfDay();
    private static final int LAST_YEAR = 9999;

    private final Worksheet sheet;
    private final List<Field> fields;
    private int row;

    private XlsxExport(Worksheet sheet, List<Field> fields) {
        this.sheet = sheet;
        this.fields = fields;
    }

    /** Leaves the stream open. */
    public static void write(Dataset rows, OutputStream out) throws IOException {
        List<Field> fields = rows.schema().fields();
        if (rows.rowCount() >= Worksheet.MAX_ROWS || fields.size() > Worksheet.MAX_COLS) {
            throw new RefusedException("A sheet holds at most " + Cells.count(Worksheet.MAX_ROWS - 1, "row") + " and "
                    + Cells.count(Worksheet.MAX_COLS, "column") + ". Export this table as CSV or Parquet.");
        }
        Workbook book = new Workbook(out, "Polymine", null);
        XlsxExport export = new XlsxExport(book.newWorksheet("Data"), fields);
        export.sheet.freezePane(0, 1);
        for (int column = 0; column < fields.size(); column++) {
            export.sheet.width(
                    column,
                    Math.min(
                            40,
                            Math.max(
                                    fields.get(column).type() == FieldType.TIMESTAMP ? 20 : 12,
                                    fields.get(column).name().length() + 2)));
            export.text(column, fields.get(column).name());
        }
        rows.forEachBatch(export::add);
        book.finish();
    }

    private void add(Table batch) {
        for (int index = 0; index < batch.rows(); index++) {
            row++;
            for (int column = 0; column < fields.size(); column++) {
                Object value = batch.value(index, column);
                if (value != null) {
                    put(column, value);
                }
            }
        }
        try {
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
