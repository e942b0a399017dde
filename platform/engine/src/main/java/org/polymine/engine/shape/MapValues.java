package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/** Replaces values by a list. An empty text stands for a missing value, on either side. */
record MapValues(String column, Map<String, String> values, Optional<String> otherwise, Optional<String> as)
        implements Operation.Plain {
    static Operation of(Settings settings) {
        if (settings.allowing("column", "values", "otherwise", "as")
                .pairs("values")
                .isEmpty()) {
            throw Settings.needs("values");
        }
        return new MapValues(
                settings.text("column"),
                settings.pairs("values"),
                settings.findText("otherwise"),
                settings.findText("as"));
    }

    @Override
    public Query query(List<Relation> inputs) {
        Relation input = inputs.get(0);
        Field from = input.schema().field(column);
        if (from.type() == FieldType.ITEMS) {
            throw new RefusedException("'" + column + "' holds sets of items, which cannot be mapped.");
        }
        Field to = output(from);
        String cast = "::" + Relation.sqlType(to.type());
        StringBuilder cases = new StringBuilder("CASE");
        values.forEach((old, value) -> cases.append(" WHEN ")
                .append(test(input, old))
                .append(" THEN ")
                .append(value.isEmpty() ? "NULL" : Values.constant(to, value))
                .append(cast));
        String kept = input.column(column);
        String others = otherwise
                .map(value -> "CASE WHEN " + kept + " IS NOT NULL THEN " + Values.constant(to, value) + cast + " END")
                .orElse(
                        from.type() == FieldType.NUMERIC && !to.type().isQuantity()
                                ? "regexp_replace(" + kept + "::VARCHAR, '\\.0$', '')"
                                : input.column(column, to.type()));
        return Projection.of(input).put(to, cases + " ELSE " + others + " END").from(input, "true");
    }

    private String test(Relation input, String old) {
        return new Condition(column, old.isEmpty() ? "missing" : "=", List.of(old)).sql(input);
    }

    /** Numbers or dates where every new value is one, and every value that stays can be. */
    private Field output(Field from) {
        List<String> given = Stream.concat(values.values().stream(), otherwise.stream())
                .filter(value -> !value.isEmpty())
                .toList();
        Predicate<String> allMatch = pattern -> given.stream().allMatch(value -> value.matches(pattern));
        boolean allReplaced = otherwise.isPresent()
                || (from.type() == FieldType.NOMINAL
                        && !from.labels().isEmpty()
                        && values.keySet().containsAll(from.labels()));
        FieldType type = from.type() == FieldType.TEXT && !allReplaced ? FieldType.TEXT : FieldType.NOMINAL;
        if ((Values.isNumber(from.type()) || allReplaced) && allMatch.test("-?(0|[1-9][0-9]{0,14})(\\.[0-9]+)?")) {
            type = allMatch.test("-?[0-9]+") && (allReplaced || from.type() == FieldType.WHOLE)
                    ? FieldType.WHOLE
                    : FieldType.NUMERIC;
        } else if (from.type().isQuantity()
                && !Values.isNumber(from.type())
                && allMatch.test("[0-9]{4}-[0-9]{2}-[0-9]{2}.*")) {
            type = from.type();
        }
        return new Field(as.orElse(from.name()), type, as.isPresent() ? Role.INPUT : from.role(), List.of());
    }

    @Override
    public void note(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        Relation input = inputs.get(0);
        List<String> olds = List.copyOf(values.keySet());
        List<@Nullable String> found = sandbox.ask("SELECT "
                        + olds.stream()
                                .map(old -> "bool_or(" + test(input, old) + ")")
                                .collect(joining(", ")) + " FROM " + input.sql())
                .get(0);
        List<String> unused = IntStream.range(0, olds.size())
                .filter(index -> !"true".equals(found.get(index)))
                .mapToObj(index -> "'" + olds.get(index) + "'")
                .toList();
        if (!unused.isEmpty()) {
            notes.accept("No row of '" + column + "' is " + String.join(" or ", unused)
                    + ". Values match exactly, in letter case too.");
        }
    }
}
