package org.polymine.engine.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.ForeignParquet;
import org.polymine.warehouse.store.Warehouse;

class RoundTripTest {
    private static final List<String> WORDS =
            List.of("=1+1", "it's, \"so\"", "绿茶", "a\\b", "<x>&amp;", "two\nlines", "NA");

    private static Table awkward() {
        Random random = new Random(7);
        int size = 200;
        return new Table(
                Schema.of(
                        Field.of("real, \"x\"", FieldType.NUMERIC),
                        Field.of("whole's", FieldType.WHOLE),
                        Field.of("day", FieldType.DATE),
                        Field.of("time", FieldType.TIMESTAMP),
                        Field.nominal("@word", WORDS)),
                List.of(
                        new Column.Numeric(random.doubles(size)
                                .map(x -> x < 0.1 ? Double.NaN : (x - 0.5) * Math.pow(10, random.nextInt(60) - 30))
                                .toArray()),
                        new Column.Whole(random.longs(size, -999_999_999_999_999L, 999_999_999_999_999L)
                                .toArray()),
                        new Column.Whole(random.longs(size, -60_000, 40_000).toArray()),
                        new Column.Whole(random.longs(size, -3_000_000_000_000L, 3_000_000_000_000L)
                                .map(millis -> 1000 * millis)
                                .toArray()),
                        new Column.Nominal(random.ints(size, -1, WORDS.size()).toArray())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "arff", "parquet", "json"})
    void anExportReadsBackAsTheSameValues(String format, @TempDir Path folder) throws IOException {
        Table table = awkward();
        Path file = folder.resolve("table." + format);
        try (OutputStream out = Files.newOutputStream(file);
                Warehouse warehouse = new Warehouse(folder)) {
            Writer text = new OutputStreamWriter(out, UTF_8);
            switch (format) {
                case "xlsx" -> XlsxExport.write(table, out);
                case "arff" -> ArffExport.write(table, "data", text);
                case "json" -> JsonExport.write(table, text);
                default -> ForeignParquet.write(table, warehouse, folder, out);
            }
        }
        SourceFile read = SourceFile.open(file, "table." + format, ReadOptions.DEFAULT);
        for (Field field : table.schema().fields()) {
            assertThat(Fixtures.column(read, field.name()))
                    .as(field.name())
                    .isEqualTo(Fixtures.column(table, field.name()));
        }
        if (format.equals("xlsx")) {
            try (ZipFile book = new ZipFile(file.toFile())) {
                assertThat(new String(
                                book.getInputStream(book.getEntry("xl/worksheets/sheet1.xml"))
                                        .readAllBytes(),
                                UTF_8))
                        .contains("=1+1")
                        .doesNotContain("<f>");
            }
        }
    }

    @Test
    void aLongTableGoesOnToFurtherSheets(@TempDir Path books) throws IOException {
        Path file = books.resolve("long.xlsx");
        try (OutputStream out = Files.newOutputStream(file)) {
            XlsxExport.write(Fixtures.table("word", "a", "b", "c", "d", "e"), 2, out);
        }
        assertThat(Stream.of("Data", "Data 2", "Data 3")
                        .map(sheet -> SourceFile.open(
                                file, "long.xlsx", ReadOptions.of(Map.of("sheet", sheet, "header", "true"))))
                        .map(rows -> Fixtures.column(rows, "word")))
                .containsExactly(List.of("a", "b"), List.of("c", "d"), List.of("e"));
    }
}
