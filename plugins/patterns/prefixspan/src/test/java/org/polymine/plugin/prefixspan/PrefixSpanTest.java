package org.polymine.plugin.prefixspan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.TableBuilder;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class PrefixSpanTest extends ConformanceKit {
    private static final List<String> ITEMS = List.of("d", "a", "c", "b");

    @TempDir
    Path folder;

    private Table read(String name, String text) throws IOException {
        return Trial.read(Files.writeString(folder.resolve(name), text));
    }

    private static List<String> rows(Outcome outcome, String part, String... columns) {
        return Trial.rows(outcome.part(part).table()).stream()
                .map(row -> Stream.of(columns)
                        .map(column -> String.valueOf(row.get(column)))
                        .collect(joining(" ")))
                .toList();
    }

    @Test
    void minesTheCaseOfUnsortedAndSimultaneousEvents() {
        Outcome outcome =
                trial().param("min-count", 2).mine(Trial.read(SharedFiles.path("cases/sequence-events/events.csv")));
        assertThat(outcome.summary()).containsEntry("sequences", 3L).containsEntry("patterns", 8L);
        assertThat(rows(outcome, "patterns", "pattern", "count"))
                .containsExactlyInAnyOrder(
                        "(beep) 3",
                        "(swap) 3",
                        "(leak) 2",
                        "(beep, leak) 2",
                        "(beep) then (swap) 2",
                        "(leak) then (swap) 2",
                        "(swap) then (beep) 2",
                        "(beep, leak) then (swap) 2");
    }

    @Test
    void matchesTheReference() throws IOException {
        Map<String, Table> files = new HashMap<>();
        List<String> lines = Files.readAllLines(SharedFiles.path("reference/sequences.tsv"));
        assertThat(lines).hasSizeGreaterThan(1);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Table data =
                    files.computeIfAbsent(cells[0], name -> Trial.read(SharedFiles.path("data/sequences/" + name)));
            Trial trial = trial().param("min-count", cells[1]).param("rules", false);
            List<Map<String, Object>> all =
                    Trial.rows(trial.mine(data).part("patterns").table());
            Map<Object, Long> byLength = all.stream()
                    .collect(Collectors.groupingBy(row -> row.get("length"), TreeMap::new, Collectors.counting()));
            assertThat(Stream.of(
                                    cells[0],
                                    cells[1],
                                    all.size(),
                                    trial.param("kind", "closed")
                                            .mine(data)
                                            .summary()
                                            .get("patterns"),
                                    trial.param("kind", "maximal")
                                            .mine(data)
                                            .summary()
                                            .get("patterns"),
                                    all.stream()
                                            .mapToLong(row -> (Long) row.get("count"))
                                            .sum(),
                                    all.stream()
                                            .filter(row -> !row.get("length").equals(row.get("elements")))
                                            .count(),
                                    byLength.values().stream()
                                            .map(String::valueOf)
                                            .collect(joining(",")))
                            .map(String::valueOf)
                            .collect(joining("\t")))
                    .isEqualTo(line);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"frequent", "closed", "maximal"})
    void agreesWithBruteForce(String kind) {
        for (int seed = 0; seed < Integer.getInteger("seeds", 200); seed++) {
            try (Trial trial = new Trial(new PrefixSpan()).threads(1)) {
                compare(trial, kind, new SplittableRandom(seed), "seed " + seed);
            }
        }
    }

    private static void compare(Trial trial, String kind, RandomGenerator random, String what) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("id", FieldType.WHOLE).withRole(Role.TRANSACTION),
                Field.of("time", FieldType.NUMERIC).withRole(Role.TIME),
                Field.nominal("item", ITEMS).withRole(Role.ITEM)));
        List<NavigableMap<Integer, Set<String>>> sequences = new ArrayList<>();
        int items = random.nextInt(1, 5);
        int moments = random.nextInt(3, 12);
        for (int id = random.nextInt(1, 7); id > 0; id--) {
            NavigableMap<Integer, Set<String>> sequence = new TreeMap<>();
            sequences.add(sequence);
            table.whole(id).number(0).code(Column.Nominal.MISSING).endRow();
            for (int event = random.nextInt(10); event > 0; event--) {
                int time = random.nextInt(moments) - 3;
                int item = random.nextInt(items);
                sequence.computeIfAbsent(time, unused -> new TreeSet<>()).add(ITEMS.get(item));
                table.whole(id).number(time / 10.0).code(item).endRow();
            }
        }
        int minGap = random.nextInt(3) == 0 ? random.nextInt(3) : -1;
        BruteForce.Limits limits = new BruteForce.Limits(
                minGap,
                random.nextBoolean() ? Math.max(minGap, random.nextInt(5)) : -1,
                random.nextBoolean() ? Math.max(minGap, random.nextInt(8)) : -1);
        Map.of("min-gap", limits.minGap(), "max-gap", limits.maxGap(), "window", limits.window())
                .forEach((name, tenths) -> trial.param(name, tenths < 0 ? "" : "0." + tenths));
        int minCount = random.nextInt(1, 4);
        int maxLength = random.nextInt(3) == 0 ? random.nextInt(1, 5) : 99;
        int quarters = random.nextInt(5);
        Outcome outcome = trial.param("kind", kind)
                .param("min-count", minCount)
                .param("max-length", maxLength)
                .param("min-confidence", quarters / 4.0)
                .mine(table.build());

        BruteForce oracle = new BruteForce(sequences, limits);
        List<String> patterns = new ArrayList<>();
        List<String> rules = new ArrayList<>();
        double all = sequences.size();
        for (List<Set<String>> pattern : oracle.patterns(minCount, maxLength, kind)) {
            int count = oracle.count(pattern);
            patterns.add(BruteForce.text(pattern) + " " + BruteForce.length(pattern) + " " + pattern.size() + " "
                    + count / all + " "
                    + pattern.stream().flatMap(Set::stream).distinct().sorted().toList());
            for (int cut = 1; cut < pattern.size(); cut++) {
                List<Set<String>> before = pattern.subList(0, cut);
                List<Set<String>> after = pattern.subList(cut, pattern.size());
                if (4 * count >= quarters * oracle.count(before)) {
                    rules.add(BruteForce.text(before) + " " + BruteForce.text(after) + " "
                            + (double) count / oracle.count(before) + " "
                            + count * all / (oracle.count(before) * oracle.count(after)));
                }
            }
        }
        assertThat(rows(outcome, "patterns", "pattern", "length", "elements", "support", "items").stream()
                        .sorted()
                        .toList())
                .as(what)
                .isEqualTo(patterns.stream().sorted().toList());
        assertThat(rows(outcome, "rules", "before", "after", "confidence", "lift").stream()
                        .sorted()
                        .toList())
                .as(what)
                .isEqualTo(rules.stream().sorted().toList());
    }

    @ParameterizedTest
    @CsvSource({
        "2024-01-01 23:45, 2024-01-02 00:15, 30min, 1799s",
        "2024-01-01 10:00, 2024-01-01 11:30, 1.5 Hours, 1h",
        "2024-02-28, 2024-03-06, 1w, 167h",
        "2024-02-28, 2024-03-06, 7, 6d",
        "9007199254740993, 9007199254740996, 3, 2.9"
    })
    void takesGapsInTheUnitsOfTheTimes(String first, String second, String enough, String tooShort) throws IOException {
        Table data = read("visits.csv", "who,time,page\nann," + second + ",b\nann," + first + ",a\n");
        assertThat(rows(trial().param("max-gap", enough).mine(data), "rules", "before", "after"))
                .containsExactly("(a) (b)");
        assertThat(trial().param("max-gap", tooShort).mine(data).warnings())
                .last()
                .asString()
                .contains("Loosen");
    }

    @Test
    void refusesALengthOfTimeThatDoesNotSuit() throws IOException {
        Table stamps = read("visits.csv", "who,time,page\nann,2024-01-01 10:00,b\nann,2024-01-01 11:00,a\n");
        for (String unclear : List.of("30", "30m", "-1h", "1 month")) {
            assertThatThrownBy(() -> trial().param("window", unclear).mine(stamps))
                    .hasMessageContainingAll("window", "30min", unclear);
        }
        Table steps = read("steps.spmf", "1 -1 2 -1 -2\n");
        assertThatThrownBy(() -> trial().param("max-gap", "2d").mine(steps)).hasMessageContaining("no unit");
        assertThatThrownBy(() -> trial().param("min-gap", 3).param("max-gap", 2).mine(steps))
                .hasMessageContaining("min-gap is more");
    }

    @Test
    void spellsAwkwardItemsSoThatNoTwoPatternsReadAlike() throws IOException {
        Table data = read(
                "names.spmf",
                "@ITEM=1=a) then (b\n@ITEM=2=a, b\n@ITEM=3=9\" pie\n1 -1 -2\n2 -1 -2\n3 -1 -2\nthen -1 then -1 -2\n");
        assertThat(rows(trial().mine(data), "patterns", "pattern"))
                .containsExactly("(\"9\"\" pie\")", "(\"a) then (b\")", "(\"a, b\")", "(then)", "(then) then (then)");
    }

    @Test
    void suggestsThresholdsThatWork() throws IOException {
        Table data = read("few.spmf", "1 -1 2 -1 -2\n1 -1 -2\n1 -1 -2\n3 -1 -2\n-2\n-2\n-2\n");
        Outcome none = trial().param("min-support", 0.9).mine(data);
        assertThat(String.join("\n", none.warnings()))
                .contains("3 of 7 sequences. Set min-support=0.428 or", "min-support=0.142 and min-confidence=0.333");
        assertThat(trial().param("min-support", 0.142).mine(data).warnings())
                .last()
                .asString()
                .contains("min-confidence=0.333");
        assertThat(trial().param("min-support", 0.142)
                        .param("min-confidence", 0.333)
                        .mine(data)
                        .summary())
                .containsEntry("rules", 1L);
    }

    @Test
    void findsAClosedPatternWhoseFrequentPartsAreTooMany() throws IOException {
        String line = IntStream.range(0, 200).mapToObj(item -> item + " -1 ").collect(joining("", "", "-2\n"));
        Table twins = read("twins.spmf", line + line);
        assertThatThrownBy(() -> trial().param("max-results", 5000).mine(twins))
                .hasMessageContainingAll("more than 5,000 patterns", "kind=closed", "max-results");
        assertThat(trial().param("kind", "closed")
                        .param("max-results", 200)
                        .mine(twins)
                        .summary())
                .containsEntry("patterns", 1L)
                .containsEntry("rules", 199L);
        assertThatThrownBy(() -> trial().param("kind", "closed")
                        .param("max-results", 199)
                        .mine(twins))
                .hasMessageContaining("more than 199");
    }

    @Test
    void refusesAPatternPastTheLongest() throws IOException {
        Table data = read("long.spmf", "1 -1 ".repeat(1001) + "-2\n");
        assertThatThrownBy(() -> trial().param("rules", false).mine(data))
                .hasMessageContainingAll("1,000 items", "max-length");
        assertThat(trial().param("rules", false)
                        .param("max-length", 1000)
                        .mine(data)
                        .summary())
                .containsEntry("patterns", 1000L);
    }
}
