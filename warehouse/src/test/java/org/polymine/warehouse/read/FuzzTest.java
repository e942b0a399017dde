package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.rows;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.polymine.api.RefusedException;

class FuzzTest extends ReadingTestBase {
    private static final List<String> SEEDS = List.of(
            "Title\n\nid,day,mass,kind\n1,2024-03-04,1.5,a\n2,2024-03-15 10:00,\"1,250.5\",\"b \"\"c\"\"\"\n3,?,NA,a\n4,,7,b\n",
            "plot;price;day\na;1.250,00;13/04/24\nb;(3,5);01/02/24\nTotal;9;\n",
            "id\tink\tpen\n1\t1\t0\n2\tyes\t?\n",
            "{\"id\": 1, \"day\": \"2024-03-04\", \"o\": {\"x\": 1.5}}\n{\"id\": 2, \"day\": null, \"t\": [1, {\"a\": true}]}\n",
            "1 2 3 \n2 \"x y\" 2\n",
            """
            @relation r
            @attribute a integer
            @attribute 'b c' {x,'y\\'z'}
            @attribute d date yyyy-MM-dd
            @attribute s string
            @data
            1,x,2024-01-02,'q'
            {0 2,3 w}
            """);
    private static final List<String> PIECES = List.of(
            ",",
            ";",
            "\t",
            "|",
            " ",
            "\"",
            "'",
            "\n",
            "\r",
            "\\",
            "{",
            "}",
            "%",
            "?",
            "-",
            ".",
            "e",
            "0",
            "9",
            "99999999999999999999",
            "e999",
            "é",
            "\uFEFF",
            "\0",
            "😀",
            "sep=",
            "Total",
            "NA",
            ":",
            "$",
            ",,,\n");
    private static final List<List<String>> OPTIONS = List.of(
            List.of(),
            List.of(),
            List.of(),
            List.of("layout", "baskets"),
            List.of("layout", "flags"),
            List.of("header", "false"),
            List.of("decimal", "comma"),
            List.of("quote", "none"),
            List.of("skip-lines", "2"),
            List.of("totals", "drop"),
            List.of("separator", "space"),
            List.of("type.day", "whole"),
            List.of("type.id", "date"),
            List.of("encoding", "UTF-16"));

    @Test
    void damagedFilesAreReadOrRefused() {
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        int rounds = Integer.getInteger("fuzz.rounds", 600);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            String seed = SEEDS.get(random.nextInt(SEEDS.size()));
            String name = seed.startsWith("{") ? "data.jsonl" : "data.txt";
            String text = damage(seed, random);
            List<String> options = OPTIONS.get(random.nextInt(OPTIONS.size()));
            try {
                Path path = save(text.getBytes(UTF_8));
                ReadOptions given = options(options.toArray(String[]::new));
                SourceFile file = open(path, name, null, given);
                assertThat(file.profile()).hasSameSizeAs(file.schema().fields());
                assertThat(rows(open(path, name, file.schema(), given))).isEqualTo(rows(file));
            } catch (RefusedException refusal) {
                assertThat(refusal).hasMessageStartingWith(name).hasMessageNotContaining("changed");
                refused++;
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("With " + options + " on:\n" + text, failure);
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private static String damage(String seed, Random random) {
        StringBuilder text = new StringBuilder(seed);
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(random.nextInt(8) == 0 ? 200 : 3));
            text.replace(from, to, random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
        }
        return text.toString();
    }
}
