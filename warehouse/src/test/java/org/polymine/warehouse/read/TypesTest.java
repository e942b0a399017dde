package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.column;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;

class TypesTest extends ReadingTestBase {
    private List<Object> values(String... cells) {
        return column(csv(lines("k;v", cells.length, i -> "a;" + cells[i])), "v");
    }

    private Role role(String text, String name) {
        return csv(text).schema().field(name).role();
    }

    @Test
    void numbersAsPeopleWriteThem() {
        assertThat(values("1,234.5", "−2", "(3.5)", "4-", "+.5", "1e-3", "1,25,000", "-Inf"))
                .containsExactly(1234.5, -2.0, -3.5, -4.0, 0.5, 0.001, 125000.0, Double.NEGATIVE_INFINITY);
        assertThat(values("1 234,5 €", "1.000.000 €", "1'250 €")).containsExactly(1234.5, 1e6, 1250.0);
        assertThat(values("7%", "12.5 %")).containsExactly(0.07, 0.125);
        assertThat(values("9223372036854775807", "-9007199254740993"))
                .containsExactly(Long.MAX_VALUE, -9007199254740993L);
        assertThat(values("12.0", "1.2e3", "n/a", "#DIV/0!")).containsExactly(12L, 1200L, null, null);
    }

    @Test
    void doublesAreCorrectlyRounded() {
        Random random = new Random(1);
        String[] texts = new String[20_000];
        Arrays.setAll(texts, i -> switch (i % 3) {
            case 0 -> Double.toString(Double.longBitsToDouble(random.nextLong() & 0xFFEFFFFFFFFFFFFFL));
            case 1 ->
                BigDecimal.valueOf(random.nextLong() >> random.nextInt(60), random.nextInt(25))
                        .toPlainString();
            default -> random.nextInt(1000) + "." + random.nextInt(100) + "e" + (random.nextInt(60) - 30);
        });
        assertThat(values(texts))
                .isEqualTo(Arrays.stream(texts)
                        .map(text -> (Object) Double.valueOf(text))
                        .toList());
    }

    @Test
    void codesStayText() {
        assertThat(values("007", "12", "7.0")).containsExactly("007", "12", "7.0");
        assertThat(values("12345678901234567890", "1")).containsExactly("12345678901234567890", "1");
        assertThat(values("+4915112345678", "5")).containsExactly("+4915112345678", "5");
        assertThat(values("1.2.10", "1.3.11")).containsExactly("1.2.10", "1.3.11");
        assertThat(values("2010-11", "2011-12", "2009-10", "2012-13")).endsWith("2012-13");
        assertThat(values("192.168.100.200", "10.200.100.101")).containsExactly("192.168.100.200", "10.200.100.101");
        assertThat(values("$5", "€5")).containsExactly("$5", "€5");
        assertThat(values("12e999", "3e999")).containsExactly("12e999", "3e999");
    }

    @Test
    void typesComeFromTheWholeColumn() {
        assertThat(column(csv(lines("k,v", 5000, i -> "a," + (i < 4999 ? i : "1.7"))), "v"))
                .startsWith(0.0)
                .endsWith(1.7);
        assertThat(column(csv(lines("k,v", 5000, i -> "a," + (i < 4000 ? i % 2000 : "w" + i % 50))), "v"))
                .startsWith("0")
                .endsWith("w49");
    }

    @Test
    void threeDigitsAfterAMark() {
        assertThat(column(csv("k,v\na,1.250\nb,980\n"), "v")).containsExactly(1.25, 980.0);
        assertThat(column(csv("k,v\na,\"1,250\"\nb,980\n"), "v")).containsExactly(1250L, 980L);
        assertThat(column(csv("k\tv\na\t1.250\nb\t2.125\n"), "v")).containsExactly(1.25, 2.125);
        assertThat(column(csv("k;v\n0,5;1.250\n1,5;980\n"), "v")).containsExactly(1250L, 980L);
        assertRefused("k;v\na;980\nb;1.250\n", "'v'", "'1.250' on line 3", "--decimal point");
        assertRefused("k;v\na;1.5\nb;2,5\n", "'1.5' on line 2", "'2,5' on line 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-15",
                "2024/3/15",
                "15/03/2024",
                "3/15/24",
                "15.03.2024",
                "15 March 2024",
                "15-Mar-24",
                "Mar 15, 2024",
                "Friday, March 15th, 2024",
                "15MAR2024",
                "2024年3月15日",
                "2024-03-15 00:00:00"
            })
    void usualDateSpellings(String text) {
        assertThat(values(text)).containsExactly(LocalDate.of(2024, 3, 15));
    }

    @Test
    void timesOfDay() {
        assertThat(values("2024-03-31T02:30:00.25", "2024-03-31 12:05 AM", "2024-03-31T01:00:00+02:00", "2024-04-01"))
                .containsExactly(
                        LocalDateTime.parse("2024-03-31T02:30:00.25"), LocalDateTime.parse("2024-03-31T00:05"),
                        LocalDateTime.parse("2024-03-30T23:00"), LocalDateTime.parse("2024-04-01T00:00"));
    }

    @Test
    void dayAndMonthOrder() {
        String text = "k,day\na,01/01/2024\nb,03/04/2024\n";
        assertRefused(text, "'day'", "'03/04/2024' on line 3", "--date-order dmy");
        assertThat(column(csv(text, "date-order", "mdy"), "day")).endsWith(LocalDate.of(2024, 3, 4));
        assertThat(column(csv(text + "c,13/04/2024\n"), "day")).contains(LocalDate.of(2024, 4, 3));
        assertThat(column(csv("paid,day\n04/13/2024,03/04/2024\n"), "day")).containsExactly(LocalDate.of(2024, 3, 4));
        assertRefused(text + "c,13/04/2024\nd,04/13/2024\n", "line 4", "line 5");
    }

    @Test
    void strayWordsAreNamedWithTheirLines() {
        String text = lines("k,mass", 100, i -> "a," + (i % 40 == 5 ? "unknown" : i + ".5"));
        assertRefused(
                text, "'mass'", "'unknown' on line 7", "line 47", "line 87", "--type mass=numeric", "--type mass=text");
        SourceFile numeric = csv(text, "type.MASS", "numeric");
        assertThat(numeric.profile().get(1)).isEqualTo(new ColumnProfile("mass", 3, 97));
        assertNoted(numeric, "3 values", "line 87");
        assertThat(column(csv(text, "type.mass", "text"), "mass")).contains("unknown", "0.5");
        assertRefused(lines("k,day", 9, i -> "a,2023-02-2" + (i + 1)), "'2023-02-29' on line 10");
        assertRefused(text.replace("mass", "net mass"), "--type 'net mass'=text");
        assertRefusal(() -> csv("k,v\na,1\nb,1.7\n", "type.v", "whole"), "'1.7' on line 3");
    }

    @Test
    void categoriesMayMixNumbersAndWords() {
        SourceFile file = csv(lines("k,children", 100, i -> "a," + (i == 50 ? "3+" : i % 3)));
        assertThat(file.schema().field("children").labels()).containsExactly("0", "1", "2", "3+");
        assertNoted(file, "'3+' on line 52");
    }

    @Test
    void identifiersAreFoundButMeasuresAreNot() {
        assertThat(role(lines("k,customerID", 30, i -> "a," + (i * 37 % 101)), "customerID"))
                .isEqualTo(Role.ID);
        assertThat(role(lines(",a,b", 4, i -> i + ",x,y"), "column 1")).isEqualTo(Role.ID);
        assertThat(role(lines("lfd,a,b", 30, i -> (i + 1) + ",x,y"), "lfd")).isEqualTo(Role.ID);
        assertThat(role(lines("k,plate", 30, i -> "a,Q" + i), "plate")).isEqualTo(Role.ID);
        assertThat(role(lines("hours,a,b", 30, i -> (i + 1) + ",x,y"), "hours")).isEqualTo(Role.INPUT);
        assertThat(role(lines("paid,grid", 30, i -> i * 37 + "," + i * 3), "paid"))
                .isEqualTo(Role.INPUT);
        assertThat(role(lines("store_id,k", 30, i -> i % 3 + ",x"), "store_id")).isEqualTo(Role.INPUT);
        assertThat(role(lines("k,review", 30, i -> "a,this was the best meal of day " + i), "review"))
                .isEqualTo(Role.TEXT);
    }

    @Test
    void manyKeysBecomeTextThatSharesItsStrings() {
        int keys = Limits.LABELS + 1;
        Path path = save(lines("visitor,page", 2 * keys, i -> "v" + i % keys + ",p" + i % 7)
                .getBytes(UTF_8));
        for (long memory : new long[] {1 << 22, 1 << 28}) {
            SourceFile file = new SourceFile(path, "clicks.csv", ReadOptions.DEFAULT, null, memory);
            assertThat(file.schema().field("visitor")).isEqualTo(Field.of("visitor", FieldType.TEXT));
            Column.Text visitors = (Column.Text) file.load().column("visitor");
            assertThat(visitors.get(keys + 5)).isEqualTo("v5").isSameAs(visitors.get(5));
        }
    }

    @Test
    void profileIsExactInLittleMemory() {
        Random random = new Random(2);
        String text = lines(
                "a,b,c",
                12_000,
                i -> random.nextInt(9000) + ".5," + (i % 9 == 0 ? "" : random.nextInt(5000)) + ",w"
                        + random.nextInt(99_999));
        SourceFile file = new SourceFile(save(text.getBytes(UTF_8)), "data.csv", ReadOptions.DEFAULT, null, 0);
        assertThat(file.profile()).hasSize(3).allSatisfy(profile -> {
            List<Object> values = column(file, profile.name());
            assertThat(profile.missing())
                    .isEqualTo(values.stream().filter(Objects::isNull).count());
            assertThat(profile.distinct())
                    .isEqualTo(
                            values.stream().filter(Objects::nonNull).distinct().count());
        });
    }
}
