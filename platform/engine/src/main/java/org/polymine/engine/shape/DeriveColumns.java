package org.polymine.engine.shape;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.result.Part;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** Adds or replaces columns by formulas, each of which may use those before it. */
record DeriveColumns(Map<String, String> formulas) implements Operation {
    static Operation of(Settings settings) {
        Map<String, String> formulas = settings.allowing("columns").pairs("columns");
        if (formulas.isEmpty()
                || formulas.entrySet().stream()
                        .anyMatch(formula ->
                                formula.getKey().isBlank() || formula.getValue().isBlank())) {
            throw new RefusedException("It needs 'columns', with a name and a formula for each.");
        }
        return new DeriveColumns(formulas);
    }

    /** A formula is a user's SQL, so only a worker looks at it. */
    @Override
    public Optional<Schema> plan(List<Relation> inputs) {
        return Optional.empty();
    }

    @Override
    public List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        Relation input = inputs.get(0);
        Relation current = input;
        String rows = input.sql();
        for (Map.Entry<String, String> formula : formulas.entrySet()) {
            String name = formula.getKey().strip();
            String value = "(\n" + formula.getValue() + "\n)";
            boolean replaces = current.schema().find(name).isPresent();
            rows = "(SELECT * "
                    + (replaces
                            ? "REPLACE (" + value + " AS " + current.column(name) + ")"
                            : ", " + value + " AS " + Relation.identifier(name))
                    + " FROM " + rows + ")";
            if (!replaces) {
                current = new Relation(
                        input.name(),
                        Projection.of(current)
                                .add(Field.of(name, FieldType.NOMINAL), "")
                                .schema());
            }
            try {
                sandbox.requireConfined("SELECT * FROM " + rows);
                sandbox.ask("DESCRIBE SELECT * FROM " + rows);
            } catch (RefusedException refusal) {
                throw new RefusedException("The formula of '" + name + "': " + refusal.getMessage(), refusal);
            }
        }
        Query query = Projection.of(current).from(rows + " ORDER BY " + Relation.PLACE);
        return Operation.rows(query.store(sandbox));
    }
}
