package org.polymine.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Evaluation;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.input.Roles;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.task.Task;
import org.polymine.engine.work.RunContext;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;

/**
 * Runs an algorithm through the product's own code: its checks of parameters and input, its threads and its scoring.
 *
 * <pre>{@code
 * try (Trial trial = new Trial(new KMeans()).param("k", 3)) {
 *     Outcome outcome = trial.mine(Trial.read(file));
 * }
 * }</pre>
 *
 * <p>Large output, such as rules, can be read until the trial is closed.
 */
public final class Trial implements AutoCloseable {
    private final Map<String, Algorithm<?>> algorithms = new HashMap<>();
    private final String id;
    private final Map<String, String> params = new LinkedHashMap<>();
    private final Map<String, Role> roles = new LinkedHashMap<>();
    private final List<Recipe> prepare = new ArrayList<>();
    private final List<Workspace> workspaces = new CopyOnWriteArrayList<>();
    private long seed = Task.DEFAULT_SEED;
    private int threads = 2;

    public Trial(Algorithm<?> algorithm) {
        this.id = algorithm.descriptor().id();
        algorithms.put(id, algorithm);
    }

    public static Table read(Path file) {
        return read(file, Map.of());
    }

    /** Reads a file with options such as {@code layout=baskets}. */
    public static Table read(Path file, Map<String, String> options) {
        return SourceFile.open(file, file.getFileName().toString(), ReadOptions.of(options))
                .load();
    }

    /** A dataset's rows, as the plain values of {@link Table#value} by column name. */
    public static List<Map<String, @Nullable Object>> rows(Dataset dataset) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        dataset.forEachBatch(batch -> {
            for (int row = 0; row < batch.rows(); row++) {
                Map<String, @Nullable Object> cells = new LinkedHashMap<>();
                for (Field field : batch.schema().fields()) {
                    cells.put(field.name(), batch.value(row, cells.size()));
                }
                rows.add(cells);
            }
        });
        return rows;
    }

    public Trial param(String name, Object value) {
        params.put(name, value.toString());
        return this;
    }

    public Trial role(String column, Role role) {
        roles.put(column, role);
        return this;
    }

    /** Adds preparation, with its default parameters, before the algorithm. */
    public Trial prepare(Algorithm<?> preparation) {
        return prepare(preparation, Map.of());
    }

    public Trial prepare(Algorithm<?> preparation, Map<String, String> settings) {
        prepare.add(new Recipe(preparation.descriptor().id(), settings, List.of()));
        return with(preparation);
    }

    /** Makes another algorithm available to parameters that name methods. */
    public Trial with(Algorithm<?> other) {
        algorithms.putIfAbsent(other.descriptor().id(), other);
        return this;
    }

    public Trial seed(long newSeed) {
        seed = newSeed;
        return this;
    }

    public Trial threads(int count) {
        threads = count;
        return this;
    }

    /** What the algorithm itself returns. */
    public Result run(Table data) {
        Learner learner = learner();
        return learner.fit(
                        learner.examples(Roles.assign(data, roles), warning -> {})
                                .table(),
                        runContext())
                .result();
    }

    /** What a user of {@code polymine mine} gets. */
    public Outcome mine(Table data) {
        return Mining.mine(learner(), Roles.assign(data, roles), Goal.NONE, runContext());
    }

    /** What a user of {@code polymine evaluate} gets from folds. */
    public Outcome evaluate(Table data, Validation validation) {
        return Evaluation.evaluate(
                learner(), Roles.assign(data, roles), new Evaluation.Terms(validation), name -> data, runContext());
    }

    /** What a user of {@code polymine apply} gets: the part {@code rows}. */
    public Outcome apply(Outcome mined, Table data) {
        return apply(mined, data, 0);
    }

    /** With that many columns of reasons. */
    public Outcome apply(Outcome mined, Table data, int reasons) {
        return Scoring.apply(mined, this::algorithm, data, new Scoring.Extras(reasons, null), runContext());
    }

    /** A fresh context with this trial's seed and threads, for calling an algorithm or a kernel directly. */
    public Context context() {
        return new MethodContext(runContext(), this::algorithm);
    }

    private RunContext runContext() {
        Workspace workspace = new Workspace(threads, Path.of(System.getProperty("java.io.tmpdir")));
        workspaces.add(workspace);
        return workspace.context(seed, fraction -> {});
    }

    private Learner learner() {
        return new Learner(new Recipe(id, params, prepare), this::algorithm);
    }

    private Algorithm<?> algorithm(String name) {
        return Optional.ofNullable(algorithms.get(name))
                .orElseThrow(() -> new RefusedException(MethodInfo.unknown(name, List.copyOf(algorithms.keySet()))));
    }

    @Override
    public void close() {
        workspaces.forEach(Workspace::close);
    }
}
