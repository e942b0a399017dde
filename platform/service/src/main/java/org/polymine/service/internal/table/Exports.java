package org.polymine.service.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.polymine.api.Dataset;
import org.polymine.engine.export.ArffExport;
import org.polymine.engine.export.CsvExport;
import org.polymine.engine.export.JsonExport;
import org.polymine.engine.export.XlsxExport;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.table.ExportFormat;
import org.polymine.warehouse.store.ForeignParquet;

/** Writes rows for a download. */
public final class Exports {
    private Exports() {}

    public static void write(Storage storage, Dataset rows, ExportFormat format, OutputStream out) {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        try {
            switch (format) {
                case CSV, RAW_CSV -> new CsvExport(format == ExportFormat.RAW_CSV).write(rows, text);
                case JSON -> JsonExport.write(rows, text);
                case XLSX -> XlsxExport.write(rows, out);
                case ARFF -> ArffExport.write(rows, "data", text);
                case PARQUET ->
                    ForeignParquet.write(
                            rows, storage.warehouse(), storage.folders().scratch(), out);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
