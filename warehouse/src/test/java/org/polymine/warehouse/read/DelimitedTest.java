package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.column;
import static org.polymine.warehouse.Cells.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTest extends ReadingTestBase {
    private static final String CLEAN = "shop,sold,price\nnorth,3,1.5\nsouth,4,2.25\nnorth,5,7\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "shop;sold;price\r\nnorth;3;1,5\r\nsouth;4;2,25\r\nnorth;5;7",
                "shop\tsold\tprice\rnorth\t3\t1.5\rsouth\t4\t2.25\rnorth\t5\t7\r",
                "shop | sold | price\nnorth | 3 | 1.5\n south| 4 | 2.25\nnorth | 5 | 7\n",
                "shop  sold price\nnorth  3   1.5\nsouth  4   2.25 \nnorth  5   7\n",
                "\"shop\", \"sold\", \"price\"\n\"north\", \"3\" , \"1.5\"\nsouth,4,2.25\nnorth,5.0,7\n",
                "shop,sold,price,\nnorth,3,1.5,\nsouth,4,2.25,\nnorth,5,7,\n,,,\n",
                "shop,sold,price\nnorth,3,1.5,\n\n  \nsouth,4,2.25,\nnorth,5,7,\n\n",
                "sep=;\nshop;sold;price\nnorth;3;1.5\nsouth;4;2.25\nnorth;5;7\n",
                "Sales report\n\n" + CLEAN,
                "Sales report,,\n,,\n" + CLEAN,
                "Sales, first quarter\nExported,2024-04-01\n" + CLEAN,
                "# made by the till; version 2\n" + CLEAN,
                "Place,Figures,\n" + CLEAN,
                CLEAN + "\nAll figures are provisional\nSource: the till\n",
                "shop,sold,price\nnorth,3,1.5\nshop,sold,price\nsouth,4,2.25\nnorth,5,7\n",
                "shop,sold,price\nnorth,3,$1.50\nsouth,4,$2.25\nnorth,5,$7.00\n",
                "shop,sold,price\nnorth,3,\"1,5\"\nsouth,4,\"2,25\"\nnorth,5,7\n"
            })
    void ordinaryFilesReadLikeCleanOnes(String text) {
        SourceFile file = csv(text);
        assertThat(names(file)).containsExactly("shop", "sold", "price");
        assertThat(rows(file))
                .containsExactly(List.of("north", 3L, 1.5), List.of("south", 4L, 2.25), List.of("north", 5L, 7.0));
        SourceFile again = open(save(text.getBytes(UTF_8)), "data.csv", null, ReadOptions.of(file.settings()));
        assertThat(rows(again)).isEqualTo(rows(file));
    }

    @Test
    void quotedCellsHoldAnything() {
        assertThat(column(csv("n,remark\n1,\"a,\"\"b\"\"\r\nc\"\n2,9\" tin\n3,\"\"\n4,?\n"), "remark"))
                .containsExactly("a,\"b\"\nc", "9\" tin", null, null);
        assertRefused("n,remark\n1,fine\n2,\"open\n3,more\n", "data.csv, line 3", "never closed", "--quote none");
        assertRefused("n,remark\n1,\"so\" she said\n", "line 2", "--quote none");
        assertThat(column(csv("n,remark\n1,\"so\" she said\n", "quote", "none"), "remark"))
                .containsExactly("\"so\" she said");
        assertThat(column(csv("n\tremark\n1\t\"so\" she said\n"), "remark")).containsExactly("\"so\" she said");
    }

    @Test
    void blankAndRepeatedNamesBecomeDistinct() {
        SourceFile file = csv("a,,a,a 2,A\n1,2,3,4,5\n");
        assertThat(names(file)).containsExactly("a", "column 2", "a 3", "a 2", "A");
        assertNoted(file, "'column 2'", "'a 3'");
    }

    @Test
    void headerIsToldFromData() {
        SourceFile headless = csv("5.1,3.5,setosa\n4.9,3.0,setosa\n");
        assertThat(column(headless, "column 1")).containsExactly(5.1, 4.9);
        assertNoted(headless, "--header true");
        assertThat(names(csv("country,2019,2020\nPeru,3,4\nChad,5,6\n"))).containsExactly("country", "2019", "2020");
        assertThat(csv("Peru,2019,7\nChad,2020,8\n").rowCount()).isEqualTo(2);
        assertThat(names(csv("a,b,class\na,x,yes\nb,y,no\n"))).containsExactly("a", "b", "class");
        assertRefused("0,1,2\n5,3,9\n", "line 1", "--header true");
        assertThat(csv("0,1,2\n5,3,9\n", "header", "false").rowCount()).isEqualTo(2);
        assertThat(csv("a,b\n").rowCount()).isZero();
    }

    @Test
    void titlesAsWideAsTheTable() {
        assertThat(column(csv("My data\n\nvalue\n1\n2\n"), "value")).containsExactly(1L, 2L);
        String text = "Station,Oslo\nExported,2024-01-01\n\nday,warmth\n2024-01-01,1.5\n";
        assertRefused(text, "line 4", "--skip-lines 3");
        assertThat(column(csv(text, "skip-lines", "3"), "warmth")).containsExactly(1.5);
        assertThat(names(csv(",0\na,1\nb,2\n"))).containsExactly("column 1", "0");
    }

    @Test
    void singleColumnsAreNotSplit() {
        assertThat(column(csv("height\n1,5\n2,25\n"), "height")).containsExactly(1.5, 2.25);
        assertThat(column(csv("full name\nAnn Lee\nBo Li\n"), "full name")).containsExactly("Ann Lee", "Bo Li");
        assertThat(column(csv("tag\na\nb|c\nd\n\"\"\n"), "tag")).containsExactly("a", "b|c", "d", null);
    }

    @Test
    void raggedRowsAreNamed() {
        assertRefused("a,b\n1,2\n3,4,5\n", "line 3", "3 cells", "2 columns");
        assertRefused("milk\nbread,jam\nmilk,tea,jam\ntea\nrye,oats,soap,salt\n", "--layout baskets");
        assertRefused("3 17 20 41\n17 20\n5 9 41\n", "--layout baskets");
        assertRefused("a,b,c\n1,2,3\n4,5", "line 3", "cut off");
        SourceFile padded = csv("a,b,c\n1,2,3\n4,5\n6,7,8\n");
        assertThat(column(padded, "c")).containsExactly(3L, null, 8L);
        assertNoted(padded, "too short", "line 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,12,10.75\n", "Grand Total,12,\n\nSource: the till\n", ",12,10.75\n"})
    void totalsNeedAnOption(String ending) {
        assertRefused(CLEAN + ending, "line 5", "--totals drop", "--totals keep");
        assertThat(rows(csv(CLEAN + ending, "totals", "drop"))).isEqualTo(rows(csv(CLEAN)));
        assertThat(column(csv(CLEAN + ending, "totals", "keep"), "sold")).startsWith(3L, 4L, 5L, 12L);
    }

    @Test
    void totalsAreFoundBehindTheirSumsAndBelowSubtotals() {
        assertRefused("sold,shop\n3,north\n4,south\n7,Total\n", "line 4", "--totals drop");
        assertRefused("shop,sold\nnorth,3\nTotal,3\nsouth,4\nGrand Total,7\n", "line 5", "--totals drop");
    }

    @Test
    void rowsThatOnlyResembleTotalsAreData() {
        assertThat(csv("sex,n\nMale,1\nTotal,3\nMale,2\nTotal,5\n").rowCount()).isEqualTo(4);
        assertThat(csv(CLEAN + ",2,3.5\n").rowCount()).isEqualTo(4);
        assertThat(csv("id,loss,paid\n1,partial,5\n2,total,9\n").rowCount()).isEqualTo(2);
    }

    @Test
    void accentsStoredApartAreOneLabel() {
        assertThat(csv("town,n\nKo\u0308ln,1\nKöln,2\n").schema().field("town").labels())
                .containsExactly("Köln");
    }

    @Test
    void badBytesAreFoundOnTheirLine() {
        byte[] bytes =
                (lines("n,word", 20_000, i -> i + ",plain") + "1,café\n").getBytes(Charset.forName("windows-1252"));
        assertRefusal(
                () -> SourceFile.open(save(bytes), "shop.csv", ReadOptions.DEFAULT),
                "shop.csv",
                "line 20002",
                "--encoding");
    }

    @Test
    void limitsAreRefused() throws IOException {
        assertRefused("a,b\n1," + "x".repeat(Limits.CELL_CHARACTERS + 1), "line 2", "1,000,000 characters");
        assertRefused("a,".repeat(Limits.ROW_CELLS + 1), "line 1", "100,000 cells");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(("a" + " ".repeat(1 << 19) + "\n").repeat(32).getBytes(UTF_8));
        }
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int i = 0; i < 17; i++) {
            packed.writeTo(members);
        }
        assertRefusal(
                () -> SourceFile.open(save(members.toByteArray()), "a.basket.gz", options("separator", "comma")),
                "unpacks to more than 256 MB");
        byte[] cut = Arrays.copyOf(packed.toByteArray(), 3000);
        assertRefusal(() -> SourceFile.open(save(cut), "a.csv.gz", ReadOptions.DEFAULT), "not a complete gzip file");
    }

    @Test
    void unusableFilesAreNamed() {
        assertRefused("\n\n", "data.csv is empty");
        assertRefusal(
                () -> SourceFile.open(folder.resolve("x"), "gone.csv", ReadOptions.DEFAULT), "gone.csv does not exist");
        assertRefusal(() -> SourceFile.open(folder, "here", ReadOptions.DEFAULT), "here is a folder");
        assertRefusal(() -> named("book.ods", "PK"), "Save it as CSV");
    }

    @Test
    void aStreamedFileMustNotChange() throws IOException {
        Path path = save(CLEAN.getBytes(UTF_8));
        SourceFile file = new SourceFile(path, "data.csv", ReadOptions.DEFAULT, null, 0);
        assertThat(rows(file.head(1))).containsExactly(List.of("north", 3L, 1.5));
        Files.writeString(path, CLEAN + "east,1,1\n");
        assertRefusal(file::load, "changed");
    }

    @Test
    void optionsAreChecked() {
        assertThat(options("separator", ";", "header", "TRUE", "type.Size", "Text")
                        .toMap())
                .isEqualTo(Map.of("separator", "semicolon", "header", "true", "type.Size", "text"));
        assertRefusal(() -> options("delimiter", ";"), "'delimiter'", "separator");
        assertRefusal(() -> options("encoding", "klingon"), "--encoding", "'klingon'");
        assertRefusal(() -> options("skip-lines", "-1"), "--skip-lines");
        assertRefusal(() -> options("layout", "graphs"), "--layout", "flags, sequences");
        assertRefusal(() -> csv(CLEAN, "type.cost", "text"), "no column 'cost'", "'price'");
    }
}
