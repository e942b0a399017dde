package org.polymine.engine.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.method.Library;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.store.Warehouse;

class ExecutionTest {
    private static final Table DATA = Fixtures.table("x,class", "a,yes", "a,yes", "b,no", "b,no");
    private static final Algorithm<?> STUMP = Fixtures.classifier("stump", Fixtures::stump);
    private static final Algorithm<?> GROUPS =
            Fixtures.algorithm("groups", MiningFunction.CLUSTERING, Set.of(Capability.NUMERIC_INPUTS), Fixtures::stump);

    @TempDir
    Path scratch;

    private final Map<String, Outcome> outcomes = new ConcurrentHashMap<>();

    private static Task plan(String steps, Library library) {
        return Planner.plan(
                TaskReader.read("name: t\nsteps: {" + steps + ", d: {source: table, roles: {class: target}}}"),
                new Planner.Catalog() {
                    @Override
                    public void requireWritable(String connection) {}

                    @Override
                    public Optional<Schema> schema(Step.Source source) {
                        return Optional.of(
                                source.subject().equals("table")
                                        ? DATA.schema()
                                        : Schema.of(Field.of("other", FieldType.TEXT)));
                    }

                    @Override
                    public List<Descriptor> installed() {
                        return List.of(STUMP.descriptor(), GROUPS.descriptor());
                    }

                    @Override
                    public List<Field> inputs(Step.Saved model) {
                        return List.of();
                    }

                    @Override
                    public MethodInfo method(String id) {
                        return MethodInfo.of(library.algorithm(id));
                    }
                });
    }

    private void run(String steps, Algorithm<?>... algorithms) {
        Library library = Fixtures.library(algorithms);
        try (Workspace workspace = new Workspace(2, scratch)) {
            new Execution(
                            plan(steps, library),
                            source -> DATA,
                            model -> null,
                            library,
                            new Warehouse(Path.of(System.getProperty("java.io.tmpdir"))),
                            workspace,
                            (step, outcome, context) -> outcomes.put(step.name(), outcome))
                    .run(2);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "m: {mine: stump, data: e}|Step 'm': There is no step 'e'",
                "a: {apply: m, data: d}, m: {mine: stump, data: a}|cycle: a needs m needs a",
                "m: {mine: forest, data: d}|Step 'm': There is no algorithm 'forest'",
                "m: {mine: stump, data: d, params: {k: 2}}|stump has no parameter 'k'",
                "m: {mine: stump, data: d, roles: {class: input}}|stump needs a target",
                "m: {mine: stump, data: d, roles: {klass: target}}|no column 'klass'",
                "m: {mine: groups, data: d}|at least one input column of numbers",
                "m: {mine: {algorithm: stump, prepare: [stump]}, data: d}|cannot prepare data",
                "m: {evaluate: groups, data: d}|Only methods that predict",
                "m: {evaluate: stump, data: d, fold-column: f}|no column 'f'",
                "m: {mine: stump, data: d}, n: {mine: stump, data: m}|gives no rows",
                "a: {apply: d, data: d}|'d' makes no model",
                "m: {mine: stump, data: d}, e: {source: new}, a: {apply: m, data: e}|Step 'a': The model needs the column 'x'",
                "p: {publish: d, as: out}, q: {publish: d, as: OUT}|Another step publishes"
            })
    void plannerRefusesBeforeAnyRowIsRead(String steps, String message) {
        assertThatThrownBy(() -> plan(steps, Fixtures.library(STUMP, GROUPS)))
                .isInstanceOf(UnsoundTaskException.class)
                .hasMessageContaining(message);
    }

    @Test
    void runsStepsAfterThoseThatTheyNeed() {
        run(
                "p: {publish: a, as: out}, a: {apply: m, data: d}, m: {mine: stump, data: d}, r: {publish: m, part: rules, as: rules}",
                STUMP);
        assertThat(Fixtures.column(outcomes.get("p").part("rows").table(), "prediction"))
                .containsExactly("yes", "yes", "no", "no");
        assertThat(Fixtures.column(outcomes.get("r").part("rows").table(), "conditions"))
                .containsExactly("x = a", "x = b");
    }

    @Test
    void independentStepsRunAtTheSameTimeWithTheirOwnRandomness() {
        CyclicBarrier both = new CyclicBarrier(2);
        run("m: {mine: meet, data: d}, n: {mine: meet, data: d}", Fixtures.classifier("meet", (input, context) -> {
            assertThatCode(() -> both.await(30, TimeUnit.SECONDS)).doesNotThrowAnyException();
            return Fixtures.stump(input, context)
                    .withFigure("draw", context.random(0).nextDouble());
        }));
        assertThat(outcomes.get("m").summary().get("draw"))
                .isNotNull()
                .isNotEqualTo(outcomes.get("n").summary().get("draw"));
    }

    @Test
    void aFailureStopsTheOtherStepsAndNamesItsPlugin() {
        Algorithm<?> endless = Fixtures.classifier("endless", (input, context) -> {
            while (true) {
                context.checkCancelled();
            }
        });
        Algorithm<?> faulty = Fixtures.classifier("faulty", (input, context) -> {
            throw new IllegalStateException("oops");
        });
        assertThatThrownBy(() -> run(
                        "m: {mine: endless, data: d}, n: {mine: faulty, data: d}, a: {apply: n, data: d}",
                        endless,
                        faulty))
                .hasMessage(
                        "Step 'n': The plugin faulty failed with an error of its own: java.lang.IllegalStateException: oops");
        assertThat(outcomes).containsOnlyKeys("d");
    }

    @Test
    void holdsAPluginToItsFunction() {
        assertThatThrownBy(() -> run(
                        "m: {mine: lazy, data: d}",
                        Fixtures.classifier("lazy", (input, context) -> Result.of("rows", new Report(input)))))
                .hasMessageContaining("lazy is faulty: a method of classification must return Predictive");
    }
}
