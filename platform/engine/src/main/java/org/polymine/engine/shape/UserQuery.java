package org.polymine.engine.shape;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.polymine.api.Schema;
import org.polymine.engine.result.Part;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** A user's own SELECT. A column that has the name of an input's keeps that one's role. */
record UserQuery(String sql) implements Operation {
    static Operation of(Settings settings) {
        return new UserQuery(settings.allowing("sql").text("sql"));
    }

    /** Only a worker looks at a user's SQL. */
    @Override
    public Optional<Schema> plan(List<Relation> inputs) {
        return Optional.empty();
    }

    @Override
    public List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        sandbox.requireConfined(sql);
        return Operation.rows(sandbox.store(
                sql,
                (position, name) -> inputs.stream()
                        .flatMap(input -> input.schema().find(name).stream()
                                .mapToObj(input.schema().fields()::get))
                        .map(field -> field.withName(name))
                        .findFirst()));
    }
}
