package org.polymine.plugin.characterize;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.description.Blocks;
import org.polymine.kernels.description.Effort;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** Arranges columns into chains: those that the user gives, and among the rest those that functional dependencies show. */
final class Hierarchies {
    private static final Pattern BETWEEN_CHAINS = Pattern.compile("[;；|\\r\\n]");
    private static final Pattern BETWEEN_LEVELS = Pattern.compile("->|<-|=>|[<>,，\\t→←]");
    private static final double LEVEL_OF_SIGNIFICANCE = 0.01;

    private Hierarchies() {}

    static List<Attribute> of(Table table, String typed, int most, Context context) {
        List<List<Field>> given = parse(table, typed);
        List<Field> free = Facet.describing(table.schema(), false).stream()
                .filter(field -> given.stream().noneMatch(chain -> chain.contains(field)))
                .toList();
        List<List<Field>> chains = Stream.concat(given.stream(), found(table, free, context).stream())
                .toList();
        return context
                .parallel(chains.size(), index -> attribute(table, chains.get(index), index < given.size(), most))
                .stream()
                .filter(attribute -> !attribute.levels().isEmpty())
                .toList();
    }

    private static Attribute attribute(Table table, List<Field> chain, boolean given, int most) {
        Field top = chain.get(chain.size() - 1);
        String own = switch (top.type()) {
            case DATE, TIMESTAMP -> "calendar";
            case NUMERIC, WHOLE -> "ranges";
            case NOMINAL, TEXT, ITEMS -> "none";
        };
        // A top that is the same for all rows cannot stand in for the levels below it.
        List<Facet> levels = chain.stream()
                .flatMap(field -> Levels.of(table, field, most, field.equals(top)).stream())
                .toList();
        return new Attribute(
                chain.stream().map(Field::name).toList(),
                chain.size() == 1 ? own : given ? "given" : "found",
                levels.isEmpty()
                        ? chain.stream()
                                .flatMap(field -> Levels.of(table, field, most, true).stream())
                                .toList()
                        : levels);
    }

    /** A chain may be written from either end, since the column with more values is the finer. */
    private static List<List<Field>> parse(Table table, String typed) {
        List<Field> fields = table.schema().fields().stream()
                .filter(field -> field.role() != Role.TARGET)
                .toList();
        List<String> names = fields.stream().map(Field::name).toList();
        Vocabulary vocabulary = new Vocabulary(names);
        Function<String, Field> column = name -> {
            List<Integer> found = vocabulary.find(name);
            if (found.size() != 1) {
                throw new RefusedException("hierarchies names '" + name + "', which is not one of the columns "
                        + Phrases.some(names) + ". Write chains as: store < city < region; product < category");
            }
            return fields.get(found.get(0));
        };
        return BETWEEN_CHAINS
                .splitAsStream(TypedText.plain(typed))
                .map(chain -> BETWEEN_LEVELS
                        .splitAsStream(chain)
                        .map(name -> name.replaceAll("^[\\s\"'\\[]+|[\\s\"'\\]]+$", ""))
                        .filter(name -> !name.isEmpty())
                        .map(column)
                        .distinct()
                        .map(field -> Map.entry(
                                field,
                                Facet.of(table, field, Facet.ALL, Facet.ALL).size()))
                        .sorted(Comparator.comparingInt(level -> -level.getValue()))
                        .map(Map.Entry::getKey)
                        .toList())
                .filter(chain -> !chain.isEmpty())
                .toList();
    }

    /** A column's parent is the finest column of categories that it determines. */
    private static List<List<Field>> found(Table table, List<Field> fields, Context context) {
        int count = fields.size();
        Effort.requirePairs("characterize", count, count * (count - 1.0) / 2, table.rows());
        List<Optional<Facet>> values = context.parallel(
                count,
                index -> Optional.of(fields.get(index))
                        .filter(field -> field.type() == FieldType.NOMINAL || field.type() == FieldType.WHOLE)
                        .map(field -> Facet.of(table, field, Facet.ALL, Facet.ALL)));
        List<Integer> parents =
                context.parallel(count, child -> values.get(child).isEmpty() ? -1 : parent(values, child, context));
        return IntStream.range(0, count)
                .filter(index -> !parents.contains(index))
                .mapToObj(leaf -> IntStream.iterate(leaf, index -> index >= 0, parents::get)
                        .mapToObj(fields::get)
                        .toList())
                .toList();
    }

    private static int parent(List<Optional<Facet>> values, int child, Context context) {
        Facet own = values.get(child).orElseThrow();
        Blocks blocks = Blocks.of(own);
        double needed = Math.log((double) values.size() * values.size() / LEVEL_OF_SIGNIFICANCE);
        int parent = -1;
        int finest = 1;
        for (int index = 0; index < values.size(); index++) {
            context.checkCancelled();
            Facet other = values.get(index).orElse(own);
            boolean coarser =
                    other.size() < own.size() || (other.size() == own.size() && (own.isOrdered() || index > child));
            if (!other.equals(own) && !other.isOrdered() && coarser && other.size() > finest) {
                Blocks.Determination found = blocks.determine(other);
                if (found.isFunctional() && (found.exceptions() > 0 || found.evidence() > needed)) {
                    parent = index;
                    finest = other.size();
                }
            }
        }
        return parent;
    }
}
