package org.polymine.engine.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.polymine.engine.task.TaskReader;

class RewriterTest {
    private static final String TASK = """
            # Scores, each month 📅
            format: 1
            name: "churn"   # as finance calls it
            parameters:
              month: {type: month, default: this-month}

            recipes:
              tree: &tree {algorithm: c45, params: {confidence: 0.250}}
              same: *tree
            steps:  # in no order
              # Who we have
              customers: {source: crm.customers, roles: {'007': id, no: target}}
              recent:
                filter: customers   # not the prospects
                where:
                - column: month   # as text
                  value: $month
                # and active
                - {column: state, is: '!=', value: ~}
                match:
              query:
                sql: |   # DuckDB
                  SELECT *
                  FROM recent
                data: [recent,   # first
                       customers]

              model:     {mine: gone-plugin@2, data: query}  # the model
            # The end
            """;
    private static final List<String> AWKWARD = List.of(
            "",
            " ",
            "null",
            "~",
            "no",
            "007",
            "1e3",
            "a: b",
            "a #b",
            "#",
            "- x",
            "[",
            "a, b",
            "'",
            "\"",
            "*a",
            "&a",
            "!",
            "%",
            "${month}",
            "<<",
            "=",
            "? x",
            "|",
            "a\nb",
            "a\n  b\n",
            "\n",
            " a\nb",
            "a\n\n\nb\n\n",
            "a\r\nb",
            "\t",
            "a\u2028b",
            "x\n# y",
            "größe 😀",
            "---",
            "long ".repeat(60));

    @Test
    void aChangedValueChangesOnlyItsOwnText() {
        assertThat(edited(TASK, task -> at(task, "steps", "model").put("data", "recent")))
                .isEqualTo(TASK.replace("data: query", "data: recent"));
        assertThat(edited(TASK, task -> task.put("name", "leavers"))).isEqualTo(TASK.replace("\"churn\"", "leavers"));
        assertThat(edited(TASK, task -> at(task, "steps", "recent").put("match", "any")))
                .isEqualTo(TASK.replace("match:", "match: any"));
        assertThat(edited(TASK, task -> at(task, "steps", "query").put("sql", "SELECT 1\nFROM recent\n")))
                .isEqualTo(TASK.replace("SELECT *", "SELECT 1"));
    }

    @Test
    void commentsStayWithARenamedStepAndGoWithARemovedOne() {
        assertThat(edited(TASK, task -> {
                    Map<String, Object> steps = new LinkedHashMap<>();
                    at(task, "steps").forEach((name, step) -> steps.put(name.replace("customers", "people"), step));
                    task.put("steps", steps);
                }))
                .isEqualTo(TASK.replace("  customers: {", "  people: {"));
        assertThat(edited(TASK, task -> at(task, "steps").remove("customers")))
                .isEqualTo(TASK.replaceFirst("  # Who we have\n.*\n", ""));
    }

    @Test
    void newStepsGetALineEachWithTheDocumentsLineEnds() {
        String windows = "\uFEFF" + TASK.replace("\n", "\r\n");
        assertThat(edited(windows, task -> {
                    at(task, "steps").put("more", Map.of("sql", "SELECT 1\nFROM t"));
                    task.put("layout", Map.of("more", List.of("10", "-20")));
                }))
                .isEqualTo(
                        windows.replace(
                                "# The end",
                                "  more:\r\n    sql: |-\r\n      SELECT 1\r\n      FROM t\r\nlayout:\r\n  more: [10, -20]\r\n# The end"));
    }

    @Test
    void anAliasIsSpelledOutWhenItsAnchorChanges() {
        assertThat(edited(TASK, task -> at(task, "recipes", "tree").put("algorithm", "cart")))
                .contains("tree: &tree {algorithm: cart,", "same: {algorithm: c45, params: {confidence: 0.250}}");
    }

    @Test
    void newValuesAreQuotedOnlyWhereTheyMustBeAndNeverTagged() {
        assertThat(edited(
                        "a: b",
                        task -> task.put(
                                "a", List.of("0.50", "true", "$month", "014", "12:30", "2026-03-31 08:00:00", ">"))))
                .isEqualTo("a: [0.50, true, $month, '014', '12:30', '2026-03-31 08:00:00', '>']");
    }

    @Test
    void aTypedNullIsText() {
        assertThat(TaskReader.read(
                                edited("{name: a, steps: {b: {source: c}}}", task -> task.put("description", "null")))
                        .description())
                .isEqualTo("null");
    }

    @Test
    void anySeriesOfEditsReadsBackAsItWasMade() {
        Random random = new Random(7);
        List<String> documents = List.of(
                TASK,
                TASK.replace("\n", "\r\n"),
                TASK.replace("\n", "\r"),
                "---\n  a:\n      - - x\n        - y\n      -\n      - [k: v, {p, q: }, ]\n  b: >-\n     folded\n     text\n  c: |+\n   kept",
                "{\"name\":\"x\",\n \"steps\": { # all\n  \"a\": {\"source\": \"t\"}, # one\n  \"b\": [] \n}} # end");
        for (int round = 0; round < 240; round++) {
            String document = documents.get(round % documents.size());
            for (int edit = 0; edit < 5; edit++) {
                Map<String, Object> outline = TaskReader.outline(document);
                change(outline, random, 0);
                outline.putIfAbsent("name", "x");
                document = Rewriter.rewrite(document, outline);
                assertThat(TaskReader.outline(document)).isEqualTo(outline).hasToString(outline.toString());
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static void change(Object collection, Random random, int depth) {
        List<Object> values =
                collection instanceof Map<?, ?> map ? new ArrayList<>(map.values()) : (List<Object>) collection;
        int place = random.nextInt(values.size() + 1);
        if (place < values.size() && !(values.get(place) instanceof String) && random.nextInt(4) > 0) {
            change(values.get(place), random, depth + 1);
            return;
        }
        int action = place == values.size() ? 0 : random.nextInt(4);
        if (collection instanceof Map<?, ?>) {
            Map<String, Object> map = (Map<String, Object>) collection;
            String key = action == 0 ? text(random) : List.copyOf(map.keySet()).get(place);
            switch (action) {
                case 0, 1 -> map.put(key, value(random, depth));
                case 2 -> map.remove(key);
                default -> map.put(key, map.remove(key));
            }
        } else {
            switch (action) {
                case 0 -> values.add(random.nextInt(values.size() + 1), value(random, depth));
                case 1 -> values.set(place, value(random, depth));
                case 2 -> values.remove(place);
                default -> values.add(values.remove(place));
            }
        }
    }

    private static Object value(Random random, int depth) {
        return switch (depth > 5 ? 0 : random.nextInt(5)) {
            case 3 -> List.of(value(random, depth + 1), text(random));
            case 4 -> Map.of(text(random), value(random, depth + 1));
            default -> text(random);
        };
    }

    private static String text(Random random) {
        return AWKWARD.get(random.nextInt(AWKWARD.size()));
    }

    private static String edited(String document, Consumer<Map<String, Object>> edit) {
        Map<String, Object> outline = TaskReader.outline(document);
        edit.accept(outline);
        return Rewriter.rewrite(document, outline);
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> at(Map<String, Object> outline, String... keys) {
        Map<String, Object> inner = outline;
        for (String key : keys) {
            inner = (Map<String, Object>) inner.get(key);
        }
        return inner;
    }
}
