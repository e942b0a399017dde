package org.polymine.warehouse.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.polymine.warehouse.Cells.column;
import static org.polymine.warehouse.Cells.rows;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;

class TypedFormatsTest extends ReadingTestBase {
    private static final LocalDateTime SAS_ZERO = LocalDate.of(1960, 1, 1).atStartOfDay();

    private static Path shared(String name) {
        Path file = Path.of(System.getProperty("polymine.shared", "../../shared"), "data/formats", name);
        assumeTrue(Files.exists(file), "There is no shared data");
        return file;
    }

    private static SourceFile read(Path file, String... options) {
        return open(file, file.getFileName().toString(), null, options(options));
    }

    private static List<FieldType> types(SourceFile file) {
        return file.schema().fields().stream().map(Field::type).toList();
    }

    /** Numbers as doubles, SAS's dates as its own counts, and words in one letter case. */
    private static List<List<Object>> comparable(SourceFile file, boolean sas) {
        return rows(file).stream()
                .map(row -> row.stream()
                        .<Object>map(cell -> {
                            if (sas && cell instanceof LocalDate day) {
                                return (double) ChronoUnit.DAYS.between(SAS_ZERO.toLocalDate(), day);
                            } else if (sas && cell instanceof LocalDateTime time) {
                                return (double) ChronoUnit.SECONDS.between(SAS_ZERO, time);
                            }
                            return cell instanceof Number number
                                    ? (Object) number.doubleValue()
                                    : cell instanceof String text ? text.toLowerCase(Locale.ROOT) : cell;
                        })
                        .toList())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"airline", "test-columnar", "mixed_data_two", "sample", "sample_bincompressed"})
    void sasFilesHoldWhatPyreadstatFinds(String name) {
        SourceFile sas = read(shared(name + ".sas7bdat"));
        SourceFile expected = read(shared(name + ".expected.csv"));
        assertThat(names(sas)).isEqualTo(names(expected));
        assertThat(comparable(sas, true)).isEqualTo(comparable(expected, false));
    }

    @Test
    void sasDatesAreDates() {
        assertThat(column(read(shared("sample.sas7bdat")), "mydate"))
                .startsWith(LocalDate.of(2018, 5, 6))
                .contains(LocalDate.of(1583, 1, 1));
    }

    @ParameterizedTest
    @CsvSource({"datasets,mtcars", "datasets,chickwts", "datasets,quakes", "deaths,arts"})
    void sheetsHoldWhatOpenpyxlFinds(String book, String name) {
        SourceFile sheet = read(shared(book + ".xlsx"), "sheet", name);
        SourceFile expected = read(shared(book + "." + name + ".expected.csv"));
        assertThat(names(sheet)).isEqualTo(names(expected));
        assertThat(types(sheet)).isEqualTo(types(expected));
        assertThat(comparable(sheet, false)).isEqualTo(comparable(expected, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"base1900.xlsx", "base1904.xlsx"})
    void bothDateSystemsGiveTheSameDays(String name) {
        SourceFile sheet = read(Path.of("src/test/resources/cases/spreadsheet-dates", name));
        assertThat(column(sheet, "day")).containsExactly(LocalDate.of(2024, 2, 29), LocalDate.of(2021, 1, 1));
        assertThat(column(sheet, "stamp"))
                .containsExactly(LocalDateTime.of(2024, 2, 29, 18, 0), LocalDateTime.of(2021, 1, 1, 6, 0));
        assertThat(column(sheet, "units")).containsExactly(45351L, 44197L);
    }

    private Path workbook(Consumer<Worksheet> fill) throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
            fill.accept(book.newWorksheet("Sales"));
            book.newWorksheet("Empty");
        }
        return file;
    }

    @Test
    void aSheetIsReadAsPeopleLayItOut() throws IOException {
        Path file = workbook(sheet -> {
            sheet.value(1, 1, "Sales by store");
            List.of("zip", "mass", "price", "opens")
                    .forEach(name -> sheet.value(
                            3, 1 + List.of("zip", "mass", "price", "opens").indexOf(name), name));
            for (int row = 4; row < 7; row++) {
                sheet.value(row, 1, 500 * row);
                sheet.style(row, 1).format("00000").set();
                sheet.value(row, 2, row + 0.125);
                sheet.value(row, 3, row + ",5");
                sheet.value(row, 4, row / 16.0);
                sheet.style(row, 4).format("h:mm").set();
            }
        });
        assertRefusal(() -> read(file), "'4,5' on line 5", "--decimal comma");
        SourceFile sheet = read(file, "decimal", "comma");
        assertThat(rows(sheet).get(0)).containsExactly("02000", 4.125, 4.5, "06:00:00");
        assertThat(sheet.sheets()).containsExactly("Sales", "Empty");
        assertNoted(sheet, "'Sales' was read", "--sheet");
        assertThat(rows(read(file, "range", "b4:$C$6")))
                .containsExactly(List.of("02000", 4.125), List.of("02500", 5.125));
        assertRefusal(() -> read(file, "sheet", "2"), "nothing in the sheet 'Empty'");
        assertRefusal(() -> read(file, "sheet", "Costs"), "no sheet 'Costs'", "'Sales'");
    }

    @Test
    void rowsAddedBelowASheetsTableAreRead() throws IOException {
        Path file = workbook(sheet -> {
            sheet.value(0, 0, "x");
            sheet.value(0, 1, "y");
            IntStream.range(2, 8).forEach(cell -> sheet.value(cell / 2, cell % 2, cell * cell));
            sheet.range(0, 0, 1, 1).createTable("x", "y");
        });
        assertThat(column(read(file), "y")).containsExactly(9L, 25L, 49L);
    }

    @Test
    void aFormulaWithNoResultIsNotReadAsMissing() throws IOException {
        Path file = workbook(sheet -> {
            sheet.value(0, 0, "x");
            sheet.value(1, 0, 1);
            sheet.formula(2, 0, "A2+1");
        });
        assertRefusal(() -> read(file), "the formula in A3 has no stored result");
    }

    private Path parquet(String query) throws SQLException {
        Path file = folder.resolve("rows.parquet");
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file + "'");
        }
        return file;
    }

    @Test
    void parquetKeepsItsOwnTypes() throws SQLException {
        SourceFile file = read(parquet("""
                SELECT '12' AS digits, 'NA' AS word, 0.1::FLOAT AS single, 1e-300 AS tiny, 2::DOUBLE AS round, 1.125::DECIMAL(9, 3) AS price,
                  9223372036854775807 AS longest, 12345678901234567890123::DECIMAL(30, 0) AS code, 18446744073709551615::UBIGINT AS unsigned,
                  DATE '1583-01-01' AS day, TIMESTAMPTZ '2024-03-31 02:30:00.000001+02' AS zoned, TIMESTAMP '2024-03-31 02:30:00' AS plain, true AS flag, [1, 2] AS list,
                  NULL::INTEGER AS nothing, '-inf'::DOUBLE AS low
                """));
        List<Object> row = rows(file).get(0);
        assertThat(row.get(6).toString()).isEqualTo("9223372036854775807");
        assertThat(row)
                .containsExactly(
                        "12",
                        "NA",
                        0.1,
                        1e-300,
                        2.0,
                        1.125,
                        row.get(6),
                        "12345678901234567890123",
                        "18446744073709551615",
                        LocalDate.of(1583, 1, 1),
                        LocalDateTime.of(2024, 3, 31, 0, 30, 0, 1000),
                        LocalDateTime.of(2024, 3, 31, 2, 30),
                        "true",
                        "[1, 2]",
                        null,
                        Double.NEGATIVE_INFINITY);
    }

    @Test
    void jsonLinesReadLikeTheSameTableInCsv() {
        String objects =
                "{\"id\": 1, \"day\": \"2024-03-15\", \"home\": null}\r\n\n{\"home\": {\"zip\": \"007\"}, \"id\": 2, \"mass\": 1.250, \"tags\": [1.10, {\"a\": \"b\"}]}";
        SourceFile clean =
                csv("id,day,home.zip,mass,tags\n1,2024-03-15,,,\n2,,007,1.25,\"[1.10,{\"\"a\"\":\"\"b\"\"}]\"\n");
        for (String text : List.of("\uFEFF" + objects, "[" + objects.replace("\r\n", ",") + "]")) {
            SourceFile json = named("rows.jsonl", text);
            assertThat(json.schema()).isEqualTo(clean.schema());
            assertThat(rows(json)).isEqualTo(rows(clean));
        }
    }

    @Test
    void faultyJsonNamesItsLine() {
        assertRefusal(() -> named("rows.jsonl", "{\"a\": 1}\n{\"a\": "), "line 2", "cut off");
        assertRefusal(() -> named("rows.jsonl", "{\"a\": 1}\n\n7\n"), "line 3", "must be an object");
        assertRefusal(() -> named("rows.jsonl", "{\"a\": 1, \"a\": 2}"), "line 1", "appears twice");
        assertRefusal(() -> named("rows.jsonl", "{\"a\":".repeat(100_000)), "line 1", "nesting");
        assertRefusal(
                () -> open(
                        save(new byte[] {'\n', '{', '"', (byte) 0xE9, '"', ':', '1', '}'}),
                        "rows.jsonl",
                        null,
                        options()),
                "line 2",
                "--encoding");
    }

    /** Where a format has no sums, damage can change a value; it must never be a crash or a hang. */
    @ParameterizedTest
    @ValueSource(strings = {"deaths.xlsx", "sample.sas7bdat", "mixed_data_two.sas7bdat", "rows.parquet"})
    void damagedFilesAreReadOrRefused(String name) throws IOException, SQLException {
        byte[] whole = Files.readAllBytes(
                name.endsWith("parquet")
                        ? parquet("SELECT range AS n, 'x' || range AS s FROM range(50)")
                        : shared(name));
        assertRefusal(
                () -> SourceFile.open(save(Arrays.copyOf(whole, whole.length / 2)), name, options()), name, "cut off");
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        for (int round = 0; round < Integer.getInteger("fuzz.rounds", 600) / 20; round++) {
            byte[] damaged = whole.clone();
            random.ints(1 + whole.length / 400, 0, whole.length).forEach(at -> damaged[at] = (byte) random.nextInt());
            Throwable failure = catchThrowable(
                    () -> SourceFile.open(save(damaged), name, options()).load());
            if (failure != null) {
                assertThat(failure).isInstanceOf(RefusedException.class).hasMessageStartingWith(name);
            }
        }
    }
}
