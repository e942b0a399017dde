package org.polymine.engine.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.Cells;

/** Writes a table as an array with an object for each row. A missing value is null, and an infinite one "Infinity". */
public final class JsonExport {
    private JsonExport() {}

    public static void write(Dataset rows, Writer out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out);
        array(rows, json);
        json.writeRaw('\n');
        json.flush();
    }

    /** An object with each part under its name, and the warnings. */
    public static void write(Outcome outcome, Writer out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out);
        json.writeStartObject();
        for (String name : outcome.partNames()) {
            json.writeFieldName(name);
            array(outcome.part(name).table(), json);
        }
        json.writeFieldName("warnings");
        value(outcome.warnings(), json);
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private static void array(Dataset rows, JsonGenerator json) throws IOException {
        List<Field> fields = rows.schema().fields();
        json.writeStartArray();
        rows.forEachBatch(batch -> {
            try {
                for (int row = 0; row < batch.rows(); row++) {
                    json.writeStartObject();
                    for (int column = 0; column < fields.size(); column++) {
                        json.writeFieldName(fields.get(column).name());
                        value(batch.value(row, column), json);
                    }
                    json.writeEndObject();
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        json.writeEndArray();
    }

    private static void value(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof List<?> items) {
            json.writeArray(items.stream().map(Object::toString).toArray(String[]::new), 0, items.size());
        } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            json.writeNumber(Cells.text(number));
        } else {
            json.writeString(Cells.text(value));
        }
    }
}
