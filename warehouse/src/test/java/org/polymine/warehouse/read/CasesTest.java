package org.polymine.warehouse.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.column;
import static org.polymine.warehouse.Cells.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/** Small files on which similar programs went wrong. */
class CasesTest extends ReadingTestBase {
    private static final Path CASES = Path.of("src/test/resources/cases");

    private static SourceFile read(String name, String... options) {
        return open(CASES.resolve(name), name, null, options(options));
    }

    @Test
    void arffQuoting() {
        SourceFile file = read("arff-quoting/data.arff");
        assertThat(column(file, "net weight (g)")).containsExactly(12.5, null, 7.0, 3.0, 100.0);
        assertThat(column(file, "blend")).containsExactly("mint, dried", "cook's mix", "50% rye", "?", "plain");
        assertThat(column(file, "remark")).containsExactly("lid {blue}", "it's fine", null, "", "a,b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"commas.csv", "spaces.txt"})
    void awkwardItemNames(String name) {
        assertThat(column(read("awkward-item-names/" + name, "layout", "baskets"), "items"))
                .containsExactly(
                        List.of("salt, coarse", "cook's twine", "007"),
                        List.of("salt, coarse", "cook's twine", "7"),
                        List.of("9\" tin", "7.0", "007"),
                        List.of("9\" tin", "1e3", "salt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"utf8.csv", "utf16.csv"})
    void byteOrderMark(String name) {
        SourceFile file = read("byte-order-mark/" + name);
        assertThat(names(file)).containsExactly("batch", "amount");
        assertThat(rows(file)).containsExactly(List.of("k1", 4L), List.of("k2", 6L));
    }

    @Test
    void chineseAndJapanese() {
        SourceFile chinese = read("cjk-encodings/chinese-gbk.csv", "encoding", "GBK");
        assertThat(names(chinese)).containsExactly("商品", "数量");
        assertThat(rows(chinese))
                .containsExactly(List.of("绿茶", 3L), List.of("豆腐", 5L), List.of("绿茶", 2L))
                .isEqualTo(rows(read("cjk-encodings/chinese-utf8.csv")));
        assertThat(column(read("cjk-encodings/japanese-sjis.txt", "encoding", "Shift_JIS"), "品名"))
                .containsExactly("ポット", "ソース", "時刻表");
        assertRefusal(
                () -> read("cjk-encodings/chinese-gbk.csv"), "chinese-gbk.csv", "not UTF-8", "line 1", "--encoding");
        assertRefusal(() -> read("cjk-encodings/japanese-sjis.txt"), "not UTF-8", "line 1", "--encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "tr-TR"})
    void decimalCommaInAnyLocale(String locale) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            SourceFile file = read("decimal-comma/data.csv");
            assertThat(column(file, "height")).containsExactly(1.5, 2.25, -0.75, 3.0);
            assertThat(column(file, "price")).containsExactly(1250.0, 980.5, 12000.25, 7.0);
            assertThat(file.settings()).containsEntry("separator", "semicolon").containsEntry("decimal", "comma");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void ambiguousDecimalMark() {
        String name = "decimal-comma/ambiguous.csv";
        assertRefusal(() -> read(name), "'amount'", "line 2", "--decimal comma");
        assertThat(column(read(name, "decimal", "comma"), "amount")).containsExactly(1.25, 2.5);
        assertThat(column(read(name, "decimal", "point"), "amount")).containsExactly(1250L, 2500L);
    }

    @Test
    void duplicateItems() {
        SourceFile file = read("duplicate-items/baskets.csv", "layout", "baskets");
        assertThat(column(file, "items"))
                .containsExactly(
                        List.of("plum", "kale"),
                        List.of("plum", "kale"),
                        List.of("plum"),
                        List.of("leek"),
                        List.of("kale", "leek"));
        assertNoted(file, "5 repeats were merged");
        assertRefusal(() -> read("duplicate-items/baskets.csv"), "line 2", "--layout baskets");
        assertThat(read("duplicate-items/lines.csv").schema().withRole(Role.INPUT))
                .hasSize(2);
    }

    @Test
    void emptyColumnStays() {
        SourceFile file = read("empty-and-constant-columns/train.csv");
        assertThat(file.profile())
                .containsExactly(
                        new ColumnProfile("spare", 10, 0),
                        new ColumnProfile("dose", 0, 1),
                        new ColumnProfile("load", 0, 2));
        assertNoted(file, "missing", "'spare'");
    }

    @Test
    void idColumnIsNoPredictor() {
        SourceFile file = read("id-column-leak/train.csv");
        assertThat(file.schema().fields()).extracting(Field::role).containsExactly(Role.ID, Role.INPUT, Role.INPUT);
        assertNoted(file, "'row_id'", "identifier");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void naIsAValueAmongWords(int copies) throws IOException {
        String[] headerAndRows =
                Files.readString(CASES.resolve("na-is-a-value/data.csv")).split("\n", 2);
        SourceFile file = csv(headerAndRows[0] + "\n" + headerAndRows[1].repeat(copies));
        assertThat(column(file, "country")).hasSize(5 * copies).startsWith("NA", "ZA", "NA", null, "BW");
        assertThat(column(file, "cover")).startsWith("None", "Full", "Part", "None", "Full");
        assertThat(column(file, "rain")).startsWith(12L, null, 18L, null, 30L);
        assertThat(file.notes()).containsExactly("'NA' was read as missing in 'rain'.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"digits.csv", "words.csv", "flags.arff"})
    void absenceIsNoItem(String name) {
        SourceFile file = read("one-hot-absence/" + name, "layout", "flags");
        assertThat(file.schema()).isEqualTo(Schema.of(Field.items("items", List.of("glue", "ink", "pen", "tape"))));
        assertThat(column(file, "items"))
                .containsExactly(
                        List.of("ink", "pen"),
                        List.of("ink", "pen"),
                        List.of("ink"),
                        List.of("glue"),
                        List.of(),
                        List.of("tape"));
    }

    @Test
    void paddedAndSingleBaskets() {
        SourceFile padded = read("padded-and-empty-baskets/padded.csv", "layout", "baskets");
        assertThat(padded.rowCount()).isEqualTo(6);
        assertThat(padded.schema().field("items").labels()).containsExactly("bun", "egg", "ham", "jam");
        assertNoted(padded, "2 empty rows were skipped");
        assertThat(column(read("padded-and-empty-baskets/singles.csv", "layout", "baskets"), "items"))
                .containsExactly(List.of("jam"), List.of("bun"), List.of("jam"), List.of("bun"));
    }
}
