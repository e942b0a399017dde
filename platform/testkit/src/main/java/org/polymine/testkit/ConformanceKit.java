package org.polymine.testkit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Parameter;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.input.Inputs;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.ParameterRecords;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.result.StoredResult;
import org.polymine.warehouse.store.Warehouse;

/**
 * The checks that every algorithm must pass. Extend it in the plugin's tests and return the algorithm; the checks
 * follow from its function, capabilities and parameters.
 */
public abstract class ConformanceKit {
    private static final int ROWS = 600;

    private final List<Trial> trials = new ArrayList<>();

    protected abstract Algorithm<?> algorithm();

    /** Values for any parameters without which the algorithm cannot run. */
    protected Map<String, String> params() {
        return Map.of();
    }

    @AfterEach
    protected void closeTrials() {
        trials.forEach(Trial::close);
    }

    @Test
    protected void describesItself() {
        MethodInfo method = MethodInfo.of(algorithm());
        assertThat(descriptor().title()).as("title").isNotBlank();
        assertThat(descriptor().summary()).as("summary").isNotBlank();
        assertThat(descriptor().citation()).as("citation").isNotBlank();
        assertThat(method.parameters())
                .allSatisfy(parameter -> assertThat(parameter.help())
                        .as("help of " + parameter.name())
                        .isNotBlank());
    }

    @Test
    protected void givesAResultForTypicalData() {
        Outcome outcome = trial().mine(typical());
        assertThat(outcome.parts().get(0).table().rowCount())
                .as("rows of the main part")
                .isPositive();
        switch (descriptor().function()) {
            case CLASSIFICATION ->
                assertThat(requireNonNull(outcome.summary().get("training_accuracy"))
                                .doubleValue())
                        .as("training accuracy, against guessing among three classes")
                        .isGreaterThanOrEqualTo(1.0 / 3);
            case CLUSTERING ->
                assertThat(Trial.rows(outcome.parts().get(0).table()).stream().map(cluster -> cluster.get("size")))
                        .as("cluster sizes, against scoring the same rows")
                        .containsExactlyElementsOf(scores(outcome, typical()).stream()
                                .collect(Collectors.groupingBy(
                                        row -> (Long) requireNonNull(row.get("cluster")),
                                        TreeMap::new,
                                        Collectors.counting()))
                                .values());
            case ASSOCIATION, PREPARATION -> assertSound(outcome);
        }
    }

    @Test
    protected void givesTheSameResultOnOneAndFourThreads() {
        Table large = Specimens.typical(descriptor(), 30_000);
        assertThat(content(trial().threads(4).mine(large)))
                .isEqualTo(content(trial().threads(1).mine(large)));
    }

    @Test
    protected void keepsNothingFromOneRunToTheNext() {
        Trial trial = trial();
        Object first = content(trial.mine(typical()));
        trial.mine(Specimens.typical(descriptor(), 77));
        assertThat(content(trial.mine(typical()))).isEqualTo(first);
    }

    @Test
    protected void namesAnOutcomeForDegenerateData() {
        Table typical = typical();
        assertSoundOrRefused(trial(), typical.select(new int[] {0}));
        assertSoundOrRefused(trial(), typical.select(new int[] {0, 1}));
        assertSoundOrRefused(trial(), typical.select(new int[20]));
    }

    @Test
    protected void takesMissingValuesIfItSaysSo() {
        assumeTrue(
                descriptor().can(Capability.MISSING_VALUES) && descriptor().function() != MiningFunction.ASSOCIATION);
        assertSound(trial().mine(Specimens.withGaps(typical(), (column, row) -> (row + column) % 5 == 0)));
        assertSoundOrRefused(trial(), Specimens.withGaps(typical(), (column, row) -> column == 0));
        assertSoundOrRefused(trial(), Specimens.withGaps(typical(), (column, row) -> true));
    }

    @Test
    protected void usesWeightsIfItSaysSo() {
        assumeTrue(descriptor().can(Capability.WEIGHTS));
        Table typical = typical();
        Object unweighted = trial().mine(typical).model();
        assertThat(trial().mine(Specimens.withWeights(typical, row -> 1)).model())
                .as("with weights of 1")
                .isEqualTo(unweighted);
        Outcome weighted = trial().mine(Specimens.withWeights(
                typical, row -> typical.nominal("grade").code(row) == 0 ? 10 : 0.5));
        assertSound(weighted);
        assertThat(weighted.model()).as("with one class weighted up").isNotEqualTo(unweighted);
    }

    @Test
    protected void runsOrRefusesAtTheEndsOfItsRanges() {
        for (Parameter parameter : MethodInfo.of(algorithm()).parameters()) {
            Parameter.Range range = parameter.range();
            List<Object> values = new ArrayList<>(
                    parameter.kind() == Parameter.Kind.BOOLEAN ? List.of("true", "false") : parameter.choices());
            Stream.of(range.min(), range.max())
                    .filter(end -> end != null && range.contains(end))
                    .forEach(values::add);
            values.forEach(value ->
                    assertSoundOrRefused(trial().param(parameter.name(), value), Specimens.typical(descriptor(), 40)));
        }
    }

    /** The platform looks for a cancel before a run too, so this calls the algorithm itself. */
    @Test
    protected void stopsWhenCancelled() {
        Trial trial = trial();
        Context context = trial.context();
        trial.cancel();
        assertThatThrownBy(() -> runDirectly(algorithm(), context)).isInstanceOf(CancellationException.class);
    }

    private <P extends Record> void runDirectly(Algorithm<P> algorithm, Context context) {
        algorithm.run(
                Inputs.shape(typical(), descriptor(), warning -> {}),
                ParameterRecords.bind(algorithm, params()),
                context);
    }

    @Test
    protected void opensAndScoresTheSameAfterSaving(@TempDir Path folder) throws IOException {
        Outcome mined = trial().mine(typical());
        try (Warehouse warehouse = new Warehouse(folder)) {
            StoredResult.write(mined, folder.resolve("result"), warehouse, rows -> rows);
            Outcome opened = StoredResult.read(folder.resolve("result")).open(folder.resolve("result"), warehouse);
            assertThat(content(opened)).isEqualTo(content(mined));
            if (mined.model() != null) {
                assertThat(scores(opened, Specimens.reversedColumns(typical()))).isEqualTo(scores(mined, typical()));
            }
        }
    }

    private Descriptor descriptor() {
        return algorithm().descriptor();
    }

    private Table typical() {
        return Specimens.typical(descriptor(), ROWS);
    }

    private Trial trial() {
        Trial trial = new Trial(algorithm());
        params().forEach(trial::param);
        trials.add(trial);
        return trial;
    }

    private List<Map<String, @Nullable Object>> scores(Outcome mined, Table rows) {
        return Trial.rows(trial().apply(mined, rows).part("rows").table());
    }

    /** All of an outcome but its timing. */
    private static Object content(Outcome outcome) {
        Map<String, Double> summary = new LinkedHashMap<>();
        outcome.summary().forEach((name, value) -> summary.put(name, value.doubleValue()));
        summary.remove(Mining.COMPUTE_SECONDS);
        return Arrays.asList(
                summary,
                outcome.warnings(),
                outcome.model(),
                outcome.parts().stream().map(part -> Trial.rows(part.table())).toList());
    }

    /** A refusal of the algorithm's own has no cause; one with a cause is the platform reporting a crash. */
    private static void assertSoundOrRefused(Trial trial, Table data) {
        Outcome outcome;
        try {
            outcome = trial.mine(data);
        } catch (RefusedException refusal) {
            assertThat(refusal).hasNoCause();
            return;
        }
        assertSound(outcome);
    }

    private static void assertSound(Outcome outcome) {
        if (outcome.model() != null) {
            assertThat(Json.write(outcome.model())).as("the model's numbers").doesNotContain("\"NaN\"", "Infinity\"");
        }
        if (outcome.parts().stream().anyMatch(part -> part.table().rowCount() == 0)) {
            assertThat(outcome.warnings()).as("the reason for an empty part").isNotEmpty();
        }
        for (Part part : outcome.parts()) {
            if (part.form() == Form.ASSOCIATION_RULES) {
                assertThat(Trial.rows(part.table()))
                        .allSatisfy(rule ->
                                assertThat((Double) rule.get("confidence")).isBetween(0.0, 1.0));
            }
        }
    }
}
