package org.polymine.engine.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.work.RunContext;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;
import org.polymine.warehouse.store.Warehouse;

/** A relational step, checked and ready to plan or run. */
public final class Shaping {
    private static final Map<String, Function<Settings, Operation>> OPERATIONS = new LinkedHashMap<>();

    static {
        OPERATIONS.put("select", SelectColumns::of);
        OPERATIONS.put("filter", FilterRows::of);
        OPERATIONS.put("derive", DeriveColumns::of);
        OPERATIONS.put("join", JoinTables::of);
        OPERATIONS.put("union", UniteTables::of);
        OPERATIONS.put("aggregate", AggregateRows::of);
        OPERATIONS.put("pivot", PivotRows::of);
        OPERATIONS.put("unpivot", UnpivotColumns::of);
        OPERATIONS.put("deduplicate", DeduplicateRows::of);
        OPERATIONS.put("map", MapValues::of);
        OPERATIONS.put("check", CheckRows::of);
        OPERATIONS.put("track", TrackScores::of);
        OPERATIONS.put("sql", UserQuery::of);
    }

    public static final List<String> KINDS = List.copyOf(OPERATIONS.keySet());

    private final String kind;
    private final List<String> inputs;
    private final Operation operation;

    /** Refuses settings of the wrong form. {@code inputs} are the names of steps. */
    public Shaping(String kind, List<String> inputs, Map<String, Object> settings) {
        this.kind = kind;
        this.inputs = List.copyOf(inputs);
        this.operation = requireNonNull(OPERATIONS.get(kind)).apply(new Settings(settings));
        if (inputs.stream().distinct().count()
                != inputs.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()) {
            throw new RefusedException("The names of its inputs must differ in more than letter case.");
        }
    }

    /** Whether it only keeps or drops each row, whatever the others are. */
    public boolean judgesRowsAlone() {
        List<Condition> tests = operation instanceof FilterRows filter
                ? filter.where()
                : operation instanceof CheckRows check ? check.rules() : List.of();
        return !tests.isEmpty()
                && tests.stream().noneMatch(condition -> condition.test().equals("unique"));
    }

    /** Empty where the columns depend on the rows or on a user's SQL. */
    public Optional<Schema> plan(Function<String, Schema> schemas) {
        return operation.plan(inputs.stream()
                .map(name -> new Relation(name, schemas.apply(name)))
                .toList());
    }

    public Outcome run(Function<String, Dataset> rows, Warehouse warehouse, RunContext context) {
        try (Sandbox sandbox = new Sandbox(warehouse, context.newFolder(), context::checkCancelled)) {
            Map<String, Relation> offered = new HashMap<>();
            inputs.forEach(name -> offered.computeIfAbsent(
                    name, unseen -> sandbox.offer(name, rows.apply(name), !kind.equals("sql"))));
            sandbox.seal(context.random(0).nextDouble());
            List<String> notes = new ArrayList<>();
            List<Part> parts = operation.run(
                    inputs.stream()
                            .map(name -> requireNonNull(offered.get(name)))
                            .toList(),
                    sandbox,
                    notes::add);
            Map<String, Number> summary = new LinkedHashMap<>();
            summary.put("rows", parts.get(0).table().rowCount());
            parts.stream()
                    .filter(part -> part.name().equals("rejected"))
                    .forEach(part -> summary.put("rejected", part.table().rowCount()));
            summary.putAll(operation.figures(parts));
            return new Outcome(kind, summary, notes, null, parts);
        }
    }
}
