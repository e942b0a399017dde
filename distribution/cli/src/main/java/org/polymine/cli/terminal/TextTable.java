package org.polymine.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.TableBuilder;

/** Prints rows in aligned columns, with numbers rounded for reading. */
public final class TextTable {
    /** A longer cell is printed whole, and pushes its own row out of line. */
    private static final int MAX_PADDED_WIDTH = 64;

    private final List<Field> fields;
    private final int[] widths;
    private boolean headed;

    private TextTable(Schema schema) {
        this.fields = schema.fields();
        this.widths = new int[fields.size()];
    }

    public static void print(Dataset rows) throws IOException {
        TextTable table = new TextTable(rows.schema());
        rows.forEachBatch(table::printBatch);
        if (!table.headed) {
            table.printBatch(new TableBuilder(rows.schema()).build());
        }
        Terminal.results().flush();
    }

    private void printBatch(Table batch) {
        List<List<String>> lines = new ArrayList<>();
        if (!headed) {
            lines.add(fields.stream()
                    .map(field -> Terminal.printable(field.name()))
                    .toList());
            headed = true;
        }
        IntStream.range(0, batch.rows())
                .forEach(row -> lines.add(IntStream.range(0, widths.length)
                        .mapToObj(column -> cell(batch.value(row, column)))
                        .toList()));
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], Math.min(MAX_PADDED_WIDTH, width(line.get(column)))));
        }
        try {
            for (List<String> line : lines) {
                Terminal.results().append(padded(line)).append('\n');
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String padded(List<String> cells) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String padding = " ".repeat(Math.max(0, widths[column] - width(cells.get(column))));
            line.add(
                    fields.get(column).type().isQuantity() ? padding + cells.get(column) : cells.get(column) + padding);
        }
        return line.toString().stripTrailing();
    }

    static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return Cells.brief(number);
        } else if (value instanceof List<?> items) {
            return Terminal.printable(
                    items.stream().map(item -> Cells.quoted(item.toString())).collect(joining(", ")));
        }
        return value == null ? "" : Terminal.printable(Cells.text(value));
    }

    /** Chinese, Japanese and Korean characters take two places. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) ? 2 : 1)
                .sum();
    }
}
