package org.polymine.engine.shape;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Part;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** What a relational step does. Making one checks the form of its settings. */
interface Operation {
    /** Checks the settings against the inputs' columns, and returns the output's where they do not depend on any row. */
    Optional<Schema> plan(List<Relation> inputs);

    /** The first part has the rows. */
    List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes);

    /** What the summary says beside the number of rows. */
    default Map<String, Number> figures(List<Part> parts) {
        return Map.of();
    }

    static List<Part> rows(Dataset rows) {
        return List.of(new Part("rows", Form.TABLE, rows));
    }

    /** An operation that is one query, known before any row is read. */
    interface Plain extends Operation {
        Query query(List<Relation> inputs);

        /** Says what a user would not see from the output alone. */
        default void note(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {}

        @Override
        default Optional<Schema> plan(List<Relation> inputs) {
            return Optional.of(query(inputs).schema());
        }

        @Override
        default List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
            Dataset rows = query(inputs).store(sandbox);
            note(inputs, sandbox, notes);
            return rows(rows);
        }
    }
}
