package org.polymine.engine.export;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.engine.table.Cells;

/** Writes a table as ARFF. Sets of items become strings, and timestamps keep their milliseconds. */
public final class ArffExport {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS");

    private ArffExport() {}

    public static void write(Dataset rows, String relation, Writer out) throws IOException {
        out.write("@relation " + quoted(relation) + "\n\n");
        for (Field field : rows.schema().fields()) {
            out.write("@attribute " + quoted(field.name()) + " " + type(field) + "\n");
        }
        out.write("\n@data\n");
        rows.forEachBatch(batch -> {
            try {
                for (int row = 0; row < batch.rows(); row++) {
                    for (int column = 0; column < batch.columns().size(); column++) {
                        out.append(column == 0 ? "" : ",").append(cell(batch.value(row, column)));
                    }
                    out.append('\n');
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        out.flush();
    }

    private static String type(Field field) {
        return switch (field.type()) {
            case NUMERIC -> "numeric";
            case WHOLE -> "integer";
            case DATE -> "date 'yyyy-MM-dd'";
            case TIMESTAMP -> "date " + quoted("yyyy-MM-dd'T'HH:mm:ss.SSS");
            case NOMINAL ->
                field.labels().isEmpty()
                        ? "string"
                        : field.labels().stream().map(ArffExport::quoted).collect(joining(",", "{", "}"));
            case TEXT, ITEMS -> "string";
        };
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof LocalDateTime time) {
            return TIME.format(time);
        }
        return value == null
                ? "?"
                : value instanceof String || value instanceof List<?> ? quoted(Cells.text(value)) : Cells.text(value);
    }

    private static String quoted(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + "'";
    }
}
