package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Role;
import org.polymine.api.Table;

/** The short cuts that large files take. */
class LargeFileTest extends ReadingTestBase {
    @Test
    void manyBlocksOfRandomCellsReadBackAsTheyWereWritten() {
        Random random = new Random(1);
        List<String> words = List.of("plain", "two words", "a,b", "say \"so\"", "two\nlines", "été", "日本");
        List<List<Object>> expected = new ArrayList<>();
        StringBuilder text = new StringBuilder("key,amount,at,word\n");
        for (int row = 0; row < 60_000; row++) {
            String amount = BigDecimal.valueOf(random.nextLong() >> random.nextInt(1, 63), 1 + random.nextInt(9))
                    .toPlainString();
            LocalDateTime at =
                    LocalDateTime.ofEpochSecond(random.nextLong(-4_000_000_000L, 4_000_000_000L), 0, ZoneOffset.UTC);
            String word = random.nextInt(9) == 0 ? null : words.get(random.nextInt(words.size()));
            String cell = word == null
                    ? ""
                    : word.matches("[^,\"\n]*") && random.nextBoolean()
                            ? " " + word
                            : '"' + word.replace("\"", "\"\"") + '"';
            text.append("k" + row + "," + amount + "," + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(at) + "," + cell
                    + List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
            expected.add(Arrays.asList("k" + row, Double.valueOf(amount), at, word));
        }
        SourceFile file = new SourceFile(
                save(text.toString().getBytes(UTF_8)), "large.csv", ReadOptions.DEFAULT, null, BlockPass.BLOCK_BYTES);
        Table table = file.load();
        assertThat(table.rows()).isEqualTo(expected.size());
        IntStream.range(0, table.rows())
                .forEach(row -> assertThat(IntStream.range(0, 4)
                                .mapToObj(column -> table.value(row, column))
                                .toList())
                        .isEqualTo(expected.get(row)));
        assertThat(file.schema().field("key").role()).isEqualTo(Role.ID);
        assertThat(file.estimatedProfile().orElseThrow()).zipSatisfy(file.profile(), (estimate, exact) -> {
            assertThat(estimate.missing()).isEqualTo(exact.missing());
            assertThat((double) estimate.distinct())
                    .isCloseTo((double) exact.distinct(), within(0.03 * exact.distinct()));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 999, DistinctCount.EXACT, 20_000, 400_000})
    void distinctTextsAreCountedInAnyOrder(int distinct) {
        DistinctCount forwards = new DistinctCount();
        DistinctCount backwards = new DistinctCount();
        for (int value = 0; value < distinct; value++) {
            forwards.add(Cell.of("id" + value), false);
            backwards.add(Cell.of("id" + (distinct - 1 - value)), false);
            backwards.add(Cell.of("id" + (distinct - 1 - value / 2)), false);
        }
        assertThat(forwards.count()).isEqualTo(backwards.count());
        assertThat((double) forwards.count())
                .isCloseTo(distinct, within(distinct <= DistinctCount.EXACT ? 0 : 0.03 * distinct));
        assertThat(List.of(forwards.hasRepeats(), backwards.hasRepeats())).containsExactly(false, distinct > 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2023-02-29",
                "2024-13-01",
                "2024-00-10",
                "20x4-01-01",
                "x024-01-01",
                "0000-01-01",
                "2024-01-01 24:00:00",
                "2024-01-01 10:60:00",
                "2024-01-01T1x:00:00"
            })
    void whatOnlyLooksLikeAnIsoDateIsNone(String text) {
        assertThat(new DateText().scan(Cell.of(text))).isFalse();
    }
}
