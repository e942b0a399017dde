package org.polymine.testkit;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;

/** What holds of every outcome, whatever the data. */
final class Soundness {
    private Soundness() {}

    static Outcome check(String what, Supplier<Outcome> work) {
        try {
            return sound(what, work.get());
        } catch (RefusedException failure) {
            throw failed(what, failure);
        }
    }

    /** A refusal of the algorithm's own has no cause; one with a cause is the platform reporting a fault. */
    static void checkUnlessRefused(String what, Supplier<Outcome> work) {
        try {
            sound(what, work.get());
        } catch (RefusedException failure) {
            if (failure.getCause() != null) {
                throw failed(what, failure);
            }
        }
    }

    private static AssertionError failed(String what, RefusedException failure) {
        return new AssertionError(
                "With " + what + ": " + failure.getMessage(), requireNonNullElse(failure.getCause(), failure));
    }

    private static Outcome sound(String what, Outcome outcome) {
        if (outcome.model() != null) {
            assertThat(Json.write(outcome.model()))
                    .as("the model's numbers, with " + what)
                    .doesNotContain("\"NaN\"", "Infinity\"");
        }
        if (outcome.parts().stream().anyMatch(part -> part.table().rowCount() == 0)) {
            assertThat(outcome.warnings())
                    .as("a warning that says why a part is empty, with " + what)
                    .isNotEmpty();
        }
        for (Part part : outcome.parts()) {
            for (Drawing drawing : part.drawings().each()) {
                if (drawing instanceof Drawing.Graph graph) {
                    Stream.of("node", graph.size(), graph.colour())
                            .flatMap(Stream::ofNullable)
                            .forEach(column -> assertThat(outcome.part(graph.nodes())
                                            .table()
                                            .schema()
                                            .find(column))
                                    .as("the column %s of the nodes of '%s'", column, graph.title())
                                    .isPresent());
                }
            }
            if (part.form() == Form.ASSOCIATION_RULES || part.form() == Form.SEQUENCE_RULES) {
                assertThat(Trial.rows(part.table()))
                        .as("rules, with " + what)
                        .allSatisfy(rule ->
                                assertThat((Double) rule.get("confidence")).isBetween(0.0, 1.0));
            }
        }
        return outcome;
    }

    /** All of an outcome but its timing, for comparing. */
    static List<@Nullable Object> content(Outcome outcome) {
        Map<String, Double> summary = new LinkedHashMap<>();
        outcome.summary().forEach((name, value) -> summary.put(name, value.doubleValue()));
        summary.remove(Mining.COMPUTE_SECONDS);
        return Arrays.asList(
                summary,
                outcome.warnings(),
                outcome.model(),
                outcome.parts().stream().map(part -> Trial.rows(part.table())).toList());
    }
}
