package org.polymine.kernels.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Texts for the tests of the methods that read them. */
public final class Prose {
    public static final List<List<String>> THEMES = Stream.of(
                    "goal match striker league referee stadium coach penalty",
                    "oven flour butter recipe sugar dough whisk simmer",
                    "loan interest bank credit mortgage deposit account debt",
                    "orbit rocket planet comet launch telescope lunar probe")
            .map(words -> List.of(words.split(" ")))
            .toList();
    private static final List<String> COMMON = List.of("the", "of", "and", "today", "people", "said", "new", "42");

    private Prose() {}

    /** In the column "text". */
    public static Table of(String... texts) {
        return new Table(
                Schema.of(Field.of("text", FieldType.TEXT).withRole(Role.TEXT)), List.of(new Column.Text(texts)));
    }

    /** Row r is mostly about the theme r modulo 4, among common words and strays from the others. */
    public static Table themed(int rows) {
        RandomGenerator random = new SplittableRandom(rows);
        return of(IntStream.range(0, rows)
                .mapToObj(row -> random.doubles(20)
                        .mapToObj(draw -> (draw < 0.5
                                        ? THEMES.get(row % 4)
                                        : draw < 0.6 ? THEMES.get(random.nextInt(4)) : COMMON)
                                .get(random.nextInt(8)))
                        .collect(joining(" ")))
                .toArray(String[]::new));
    }
}
