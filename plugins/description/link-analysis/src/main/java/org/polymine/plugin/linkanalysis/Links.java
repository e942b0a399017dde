package org.polymine.plugin.linkanalysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.ColumnName;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.words.Members;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;

/** Reads rows as links. Nodes are matched by how they are spelled, and numbered whatever the order of the rows. */
final class Links {
    private static final List<String> STARTS = List.of("source", "from", "src", "sender", "origin", "caller", "payer");
    private static final List<String> ENDS =
            List.of("target", "to", "dst", "dest", "destination", "receiver", "recipient", "callee", "payee");

    private final List<String> names;
    private final Graph outgoing;

    Links(Table table, LinkAnalysis.Params params, Consumer<String> note) {
        List<Field> columns = ends(table.schema(), params, note);
        Members starts = Members.of(table, columns.get(0).name());
        Members ends = Members.of(table, columns.get(1).name());
        Comparator<String> order = Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
        names = Stream.concat(starts.labels().stream(), ends.labels().stream())
                .sorted(order)
                .distinct()
                .toList();
        int[] from = starts.labels().stream()
                .mapToInt(label -> Collections.binarySearch(names, label, order))
                .toArray();
        int[] to = ends.labels().stream()
                .mapToInt(label -> Collections.binarySearch(names, label, order))
                .toArray();
        double[] weights = weights(table, columns, note);
        Graph.Builder builder = new Graph.Builder(names.size());
        int gaps = 0;
        int loops = 0;
        for (int row = 0; row < table.rows(); row++) {
            if (starts.code(row) < 0 || ends.code(row) < 0 || weights[row] == 0) {
                gaps++;
            } else if (from[starts.code(row)] == to[ends.code(row)]) {
                loops++;
            } else {
                builder.add(from[starts.code(row)], to[ends.code(row)], weights[row]);
                if (!params.directed()) {
                    builder.add(to[ends.code(row)], from[starts.code(row)], weights[row]);
                }
            }
        }
        boolean adding = params.repeats() == LinkAnalysis.Repeats.ADD;
        outgoing = builder.build(adding ? Double::sum : Math::max);
        if (outgoing.arcs() == 0) {
            throw new RefusedException(
                    "No row links two different nodes by '" + columns.get(0).name() + "' and '"
                            + columns.get(1).name() + "'. Name the columns with -p from=COL -p to=COL.");
        }
        int repeats = table.rows() - gaps - loops - outgoing.arcs() / (params.directed() ? 1 : 2);
        if (gaps > 0) {
            note.accept("Made no link of " + Phrases.count(gaps, "row") + " with a missing end or a weight of 0.");
        }
        if (loops > 0) {
            note.accept("Left out " + Phrases.count(loops, "link") + " from a node to itself.");
        }
        if (repeats > 0 && adding) {
            note.accept("Added the weight of " + Phrases.count(repeats, "repeated row")
                    + " to their links. repeats=once counts each link once"
                    + (params.directed() ? "." : ", and directed=true keeps the two directions apart."));
        }
    }

    private static List<Field> ends(Schema schema, LinkAnalysis.Params params, Consumer<String> note) {
        List<Field> candidates = schema.fields().stream()
                .filter(field -> field.role() != Role.WEIGHT
                        && field.role() != Role.IGNORE
                        && field.role() != Role.TIME
                        && !isWeight(field))
                .toList();
        // Without its counterpart, a later column such as "source" tells where the row came from.
        boolean paired = (params.from() != null
                        || named(schema, null, candidates, STARTS).isPresent())
                && (params.to() != null || named(schema, null, candidates, ENDS).isPresent());
        List<Field> likely = paired
                ? candidates
                : candidates.stream()
                        .filter(field -> field.role() != Role.ID)
                        .limit(2)
                        .toList();
        Optional<Field> from = named(schema, params.from(), likely, STARTS);
        Optional<Field> to = named(schema, params.to(), likely, ENDS);
        List<Field> others = candidates.stream()
                .filter(field -> !from.equals(Optional.of(field)) && !to.equals(Optional.of(field)))
                .toList();
        // A leading column that numbers the rows is no end, where two others are left.
        Iterator<Field> rest = others.stream()
                .skip(others.size() > 2 && others.get(0).role() == Role.ID ? 1 : 0)
                .iterator();
        Supplier<Field> next = () -> {
            if (!rest.hasNext()) {
                throw new RefusedException(
                        "link-analysis needs two columns, for the ends of each link. Name them with -p from=COL -p to=COL.");
            }
            return rest.next();
        };
        List<Field> ends = List.of(from.orElseGet(next), to.orElseGet(next));
        if (candidates.size() > 2 && (from.isEmpty() || to.isEmpty())) {
            note.accept("Links go from '" + ends.get(0).name() + "' to '"
                    + ends.get(1).name() + "'. The parameters from and to choose other columns.");
        }
        return ends;
    }

    private static Optional<Field> named(
            Schema schema, @Nullable ColumnName given, List<Field> candidates, List<String> words) {
        return given != null
                ? Optional.of(schema.field(given.name()))
                : candidates.stream()
                        .filter(field ->
                                words.contains(TypedText.key(field.name()).split("[ -]", -1)[0]))
                        .findFirst();
    }

    private static boolean isWeight(Field field) {
        return field.type().isQuantity() && TypedText.key(field.name()).equals("weight");
    }

    private static double[] weights(Table table, List<Field> ends, Consumer<String> note) {
        Optional<Field> named = table.schema().withRole(Role.INPUT).stream()
                .filter(field -> isWeight(field) && !ends.contains(field))
                .findFirst();
        if (named.isEmpty() || !table.schema().withRole(Role.WEIGHT).isEmpty()) {
            return table.weights();
        }
        double[] weights = table.quantity(named.get().name()).toDoubles();
        for (int row = 0; row < weights.length; row++) {
            if (!(weights[row] >= 0 && weights[row] <= 1e100)) {
                throw new RefusedException(
                        "The weight in row " + (row + 1) + " is missing, negative or beyond 1e100. Mend it, or give '"
                                + named.get().name() + "' the role ignore.");
            }
        }
        note.accept("Links are weighted by '" + named.get().name()
                + "'. With the role ignore, they would all count alike.");
        return weights;
    }

    String name(int node) {
        return names.get(node);
    }

    /** An undirected link is an arc each way. */
    Graph outgoing() {
        return outgoing;
    }
}
