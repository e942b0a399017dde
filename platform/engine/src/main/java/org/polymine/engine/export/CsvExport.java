package org.polymine.engine.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;

/** Writes a table as comma-separated text with a header. */
public final class CsvExport {
    private static final Pattern SIGNED_NUMBER = Pattern.compile("\\s*[+-][0-9.]*\\s*");

    private final boolean raw;

    /** Unless {@code raw}, text that a spreadsheet would run as a formula gets an apostrophe in front. */
    public CsvExport(boolean raw) {
        this.raw = raw;
    }

    public void write(Dataset rows, Writer out) throws IOException {
        List<Field> fields = rows.schema().fields();
        out.write(fields.stream().map(field -> text(field.name())).collect(joining(",", "", "\n")));
        List<String[]> spelledLabels = fields.stream().map(this::spellLabels).toList();
        rows.forEachBatch(batch -> {
            StringBuilder line = new StringBuilder();
            try {
                for (int row = 0; row < batch.rows(); row++) {
                    line.setLength(0);
                    for (int column = 0; column < fields.size(); column++) {
                        line.append(column == 0 ? "" : ",").append(cell(batch, row, column, spelledLabels.get(column)));
                    }
                    // Readers skip a blank line, and the row would be lost.
                    out.append(line.isEmpty() ? "\"\"" : line).append('\n');
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        out.flush();
    }

    private String[] spellLabels(Field field) {
        return field.labels().stream()
                .map(field.type() == FieldType.ITEMS ? Cells::quoted : this::text)
                .toArray(String[]::new);
    }

    private String cell(Table batch, int row, int index, String[] labels) {
        Column column = batch.columns().get(index);
        if (column.isMissing(row)) {
            return "";
        } else if (column instanceof Column.Nominal categories) {
            return labels[categories.code(row)];
        } else if (column instanceof Column.Items sets) {
            StringJoiner items = new StringJoiner(",");
            for (int at = sets.start(row); at < sets.end(row); at++) {
                items.add(labels[sets.code(at)]);
            }
            return text(items.toString());
        }
        String spelled = Cells.text(requireNonNull(batch.value(row, index)));
        return column instanceof Column.Text ? text(spelled) : spelled;
    }

    private String text(String text) {
        return Cells.quoted(!raw && isFormula(text) ? "'" + text : text);
    }

    /** A label such as -1 is a number to a spreadsheet too, and is left as it is. */
    static boolean isFormula(String text) {
        String start = text.stripLeading();
        return !start.isEmpty()
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && !SIGNED_NUMBER.matcher(text).matches();
    }
}
