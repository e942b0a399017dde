package org.polymine.engine.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.polymine.engine.Fixtures.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Dataset;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.task.Execution;
import org.polymine.engine.task.Planner;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskReader;
import org.polymine.engine.task.TaskWriter;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.Warehouse;

/** Each step through a task document, against answers worked out by hand. */
/** Small tables, and the means to run one step on them. */
abstract class ShapingTestBase {
    private static final String ORDERS = """
            id,customer,day,qty,price,kind
            1,ann,2024-01-05 09:00,2,1.5,tea
            2,bob,2024-01-31 23:30,1,4,cake
            3,ann,2024-02-01 00:00,,2.5,cake
            4,,2024-02-10 12:00,5,1,
            5,cy,2024-02-11 08:00,3,2,tea
            """;

    @TempDir
    static Path folder;

    static Warehouse warehouse;
    static Map<String, Dataset> sources;

    @BeforeAll
    static void store() throws IOException {
        warehouse = new Warehouse(folder);
        Table orders = SourceFile.open(Files.writeString(folder.resolve("o.csv"), ORDERS), "o.csv", ReadOptions.DEFAULT)
                .load();
        Path tables = folder.resolve("it's [stored]");
        sources = Map.of(
                "orders",
                warehouse.open(tables, new StoredTable(orders.schema(), List.of(warehouse.write(orders, tables)))),
                "people",
                table("name,kind,age:target", "bob,gold,40", "ann,basic,30", "dee,basic,20", "ann,gold,31"),
                "days",
                SourceFile.open(
                                Files.writeString(folder.resolve("d.csv"), "day,code\n2024-01-31,123456789012345679\n"),
                                "d.csv",
                                ReadOptions.DEFAULT)
                        .load(),
                "months",
                table("month", "2024-02"),
                "odd",
                table("x,X,place,it's \"q\"", "1,2,3,a'b", "4,5,6,c"));
    }

    @AfterAll
    static void stop() {
        warehouse.close();
    }

    record Shaped(List<String> lines, Outcome outcome, String rejected) {}

    static Shaped run(String step) {
        Task written = TaskReader.read(
                "name: t\nsteps:\n  orders: {source: orders}\n  people: {source: people}\n  odd: {source: odd}\n  out: "
                        + step + "\n  days: {source: days}");
        assertThat(TaskReader.read(TaskWriter.write(written))).isEqualTo(written);
        Planner.Catalog catalog = new Planner.Catalog() {
            @Override
            public void requireWritable(String connection) {}

            @Override
            public Optional<Schema> schema(Step.Source source) {
                return Optional.of(sources.get(source.subject()).schema());
            }

            @Override
            public List<Descriptor> installed() {
                return List.of();
            }

            @Override
            public List<Field> inputs(Step.Saved model) {
                throw new AssertionError(model);
            }

            @Override
            public MethodInfo method(String reference) {
                throw new AssertionError(reference);
            }
        };
        Task task = Json.read(Json.write(Planner.plan(written, catalog)), Task.class);
        Map<String, Outcome> outcomes = new ConcurrentHashMap<>();
        try (Workspace workspace = new Workspace(2, folder)) {
            new Execution(
                            task,
                            source -> sources.get(source.subject()),
                            model -> null,
                            Fixtures.library(),
                            warehouse,
                            workspace,
                            (done, outcome, context) -> outcomes.put(done.name(), outcome))
                    .run(2);
            Outcome outcome = outcomes.get("out");
            Dataset rows = outcome.parts().get(0).table();
            Planner.columns(written, catalog, "out")
                    .ifPresent(planned -> assertThat(rows.schema().fields())
                            .extracting(Field::name, Field::type)
                            .isEqualTo(planned.fields().stream()
                                    .map(field -> tuple(field.name(), field.type()))
                                    .toList()));
            return new Shaped(
                    Fixtures.csv(rows).lines().toList(),
                    outcome,
                    outcome.parts().size() > 1
                            ? Fixtures.csv(outcome.part("rejected").table())
                            : "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static List<String> lines(String step) {
        return run(step).lines();
    }

    static void assertRefused(String step, String... fragments) {
        assertThatThrownBy(() -> run(step)).isInstanceOf(RefusedException.class).hasMessageContainingAll(fragments);
    }
}
