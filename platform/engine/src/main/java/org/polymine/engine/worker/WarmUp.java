package org.polymine.engine.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Execution;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskReader;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.Warehouse;

/** Takes an idle worker through a tiny task, so that its first real run does not wait for the platform's classes to load. */
record WarmUp() implements Algorithm<WarmUp.Params> {
    private static final String TASK =
            "{name: w, steps: {d: {source: d}, m: {mine: w, data: d}, s: {apply: m, data: d}}}";
    private static final Field TARGET =
            Field.nominal("class", List.of("a", "b")).withRole(Role.TARGET);

    record Params(
            @Param(help = "Unused.", defaultValue = "1") int number) {}

    static void run(Warehouse warehouse, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "warm-up");
        Table rows = new Table(
                Schema.of(Field.of("x", FieldType.NUMERIC), TARGET),
                List.of(new Column.Numeric(1, 2), new Column.Nominal(0, 1)));
        StoredTable stored = new StoredTable(rows.schema(), List.of(warehouse.write(rows, folder)));
        Request sent = new Request.Run(
                new Plan(
                        TaskReader.read(TASK),
                        Map.of("d", new Plan.Rows("", stored)),
                        Map.of(),
                        Map.of("w", new Plan.PluginPin("", ""))),
                "",
                "",
                Duration.ZERO);
        Task task = ((Request.Run) Json.read(Json.write(sent), Request.class))
                .plan()
                .task();
        try (Workspace workspace = new Workspace(1, scratch)) {
            new Execution(
                            task,
                            source -> warehouse.open(folder, stored),
                            model -> {
                                throw new IllegalStateException("The task has no model step");
                            },
                            reference -> new WarmUp(),
                            warehouse,
                            workspace,
                            new RunRecorder(task, folder, warehouse, Json::write))
                    .run(1);
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor("w", "", "", MiningFunction.CLASSIFICATION, EnumSet.allOf(Capability.class), "");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        return Result.of("tree", new Tree(List.of(), TARGET, List.of(Tree.Node.leaf(List.of(1.0, 1.0)))));
    }
}
