package org.polymine.engine.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;
import org.polymine.engine.internal.yaml.YamlMapping;
import org.polymine.warehouse.jdbc.Queries;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Puts parameters' values where a document says {@code $NAME}. It works on parsed YAML, and writes a constant into SQL,
 * so that no value can change the task's form or a query's meaning.
 */
final class Substitution {
    static final String NAME = "\\p{L}[\\p{L}\\p{N}_]{0,99}";

    private static final Pattern REFERENCE = Pattern.compile("\\$(?:\\{(" + NAME + ")}|(" + NAME + "))");
    private static final Pattern SQL_PIECE = Pattern.compile(
            "(?s)'[^']*'|\\$(\\w*)\\$.*?\\$\\1\\$|\"[^\"]*\"|--[^\\n]*|/\\*.*?\\*/|(?<![\\p{L}\\p{N}_$])"
                    + REFERENCE.pattern());

    private enum Place {
        TEXT,
        STEPS,
        STEP,
        SQL,
        OUTSIDE_TABLE,
        /** Some databases take a backslash in a constant as an escape. */
        OUTSIDE_SQL
    }

    private final List<TaskParameter> parameters;
    private final Map<String, String> values;

    /** An alias is copied once, or a short document could be endless. */
    private final Map<Place, IdentityHashMap<Node, Node>> copies = new EnumMap<>(Place.class);

    Substitution(List<TaskParameter> parameters, Map<String, String> values) {
        this.parameters = parameters;
        this.values = values;
    }

    static Optional<String> firstReference(String text) {
        return REFERENCE.matcher(text).results().findFirst().map(Substitution::nameIn);
    }

    static String undeclared(String name) {
        return "the task has no parameter '" + name + "'. Correct the name, or add it under 'parameters'.";
    }

    Node inSteps(Node steps) {
        return copy(steps, Place.STEPS);
    }

    Node inRecipes(Node recipes) {
        return copy(recipes, Place.TEXT);
    }

    private Node copy(Node node, Place place) {
        IdentityHashMap<Node, Node> known = copies.computeIfAbsent(place, unseen -> new IdentityHashMap<>());
        if (parameters.isEmpty() || known.containsKey(node)) {
            return known.getOrDefault(node, node);
        } else if (node instanceof MappingNode mapping) {
            List<NodeTuple> entries = new ArrayList<>();
            Node copy = new MappingNode(
                    node.getTag(), true, entries, node.getStartMark(), node.getEndMark(), mapping.getFlowStyle());
            known.put(node, copy);
            mapping.getValue()
                    .forEach(entry -> entries.add(new NodeTuple(
                            entry.getKeyNode(), copy(entry.getValueNode(), placeOf(entry, mapping, place)))));
            return copy;
        } else if (node instanceof SequenceNode list) {
            List<Node> items = new ArrayList<>();
            Node copy = new SequenceNode(
                    node.getTag(), true, items, node.getStartMark(), node.getEndMark(), list.getFlowStyle());
            known.put(node, copy);
            list.getValue().forEach(item -> items.add(copy(item, place)));
            return copy;
        }
        ScalarNode text = (ScalarNode) node;
        String filled = filled(text, place);
        if (place == Place.OUTSIDE_TABLE && Queries.isQuery(filled)) {
            throw YamlMapping.refusal(node, "a parameter can name a database's table, but cannot be a query.");
        }
        return new ScalarNode(node.getTag(), filled, node.getStartMark(), node.getEndMark(), text.getScalarStyle());
    }

    private static Place placeOf(NodeTuple entry, MappingNode parent, Place place) {
        if (place != Place.STEP) {
            return place == Place.STEPS ? Place.STEP : place;
        }
        if (hasKey(entry, "sql") || (hasKey(entry, "columns") && has(parent, "derive"))) {
            return Place.SQL;
        }
        if (hasKey(entry, "source") && has(parent, "connection") && entry.getValueNode() instanceof ScalarNode source) {
            return Queries.isQuery(source.getValue()) ? Place.OUTSIDE_SQL : Place.OUTSIDE_TABLE;
        }
        return Place.TEXT;
    }

    private static boolean has(MappingNode mapping, String key) {
        return mapping.getValue().stream().anyMatch(entry -> hasKey(entry, key));
    }

    private static boolean hasKey(NodeTuple entry, String key) {
        return entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key);
    }

    private String filled(ScalarNode text, Place place) {
        boolean sql = place == Place.SQL || place == Place.OUTSIDE_SQL;
        Matcher whole = REFERENCE.matcher(text.getValue());
        // A misspelt name would otherwise be compared as text, and quietly match no row.
        if (!sql && text.isPlain() && whole.matches() && named(whole).isEmpty()) {
            throw YamlMapping.refusal(text, undeclared(nameIn(whole)) + " If it is meant as text, put it in quotes.");
        }
        return (sql ? SQL_PIECE : REFERENCE)
                .matcher(text.getValue())
                .replaceAll(piece -> Matcher.quoteReplacement(
                        sql
                                ? inSql(piece.group(), text, place)
                                : named(piece).map(this::valueOf).orElse(piece.group())));
    }

    private String inSql(String piece, Node node, Place place) {
        Matcher reference = REFERENCE.matcher(piece);
        if (reference.matches()) {
            if (place == Place.SQL && named(reference).isEmpty()) {
                throw YamlMapping.refusal(node, undeclared(nameIn(reference)));
            }
            return named(reference).map(parameter -> constant(parameter, place)).orElse(piece);
        } else if (piece.startsWith("'")) {
            reference
                    .reset()
                    .results()
                    .flatMap(quoted -> named(quoted).stream())
                    .findFirst()
                    .ifPresent(parameter -> {
                        throw YamlMapping.refusal(
                                node,
                                "in SQL, write $" + parameter.name()
                                        + " outside quotes. It brings its own, and || joins it to other text.");
                    });
        }
        return piece;
    }

    private static String nameIn(MatchResult reference) {
        return requireNonNullElse(reference.group(1), reference.group(2));
    }

    private Optional<TaskParameter> named(MatchResult reference) {
        String name = nameIn(reference);
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst();
    }

    private String valueOf(TaskParameter parameter) {
        return requireNonNull(values.get(parameter.name()));
    }

    private String constant(TaskParameter parameter, Place place) {
        String value = valueOf(parameter);
        if (place == Place.OUTSIDE_SQL && value.contains("\\")) {
            throw new RefusedException("The parameter '" + parameter.name()
                    + "' goes into a database's query, and so cannot hold a backslash.");
        }
        return switch (parameter.type()) {
            // After a minus, a second one would begin a comment.
            case NUMBER -> value.startsWith("-") ? "(" + value + ")" : value;
            case DATE -> "CAST('" + value + "' AS DATE)";
            case TEXT, MONTH -> "'" + value.replace("'", "''") + "'";
        };
    }
}
