package org.polymine.warehouse.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.polymine.api.RefusedException;

/**
 * Lets a user's SQL through only if it is one query that reads its own inputs. DuckDB's settings are not enough: a
 * readable path is writable too, and a SELECT can hold a COPY. So every node of the parsed query must be a known one.
 */
final class QueryGuard {
    private static final Set<String> QUERIES =
            Set.of("SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE");
    private static final Set<String> SOURCES =
            Set.of("BASE_TABLE", "SUBQUERY", "JOIN", "TABLE_FUNCTION", "EXPRESSION_LIST", "EMPTY", "PIVOT");
    private static final Set<String> TABLE_FUNCTIONS = Set.of("range", "generate_series", "unnest");

    /** These tell of the server's settings and paths, or act on the database. */
    private static final Pattern BARRED_FUNCTIONS = Pattern.compile(
            "pg_.*|current_(setting|query.*)|getvariable|getenv|json_serialize_.*|write_log|get_block_size|sleep.*|(next|curr|set)val");

    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private final Set<String> inputs;

    private QueryGuard(Set<String> inputs) {
        this.inputs = inputs;
    }

    /** {@code parsed} is what {@code json_serialize_sql} made of the text. */
    static void check(String parsed, Collection<String> inputs) {
        JsonNode root;
        try {
            root = new ObjectMapper().readTree(parsed);
        } catch (JsonProcessingException tooDeep) {
            throw new RefusedException("The query is nested too deeply. Split it into several steps.", tooDeep);
        }
        if (root.path("error_type").asText().equals("parser")) {
            throw new RefusedException("This is not valid SQL: "
                    + root.path("error_message").asText().lines().findFirst().orElse("") + ".");
        } else if (root.path("error").asBoolean(true) || root.path("statements").size() != 1) {
            throw onlyQueries();
        }
        Set<String> names = inputs.stream().map(QueryGuard::folded).collect(Collectors.toCollection(TreeSet::new));
        new QueryGuard(names).visit(root.path("statements"), names);
    }

    private static RefusedException onlyQueries() {
        return new RefusedException(
                "Give one SELECT query. It cannot change or write anything, and a PIVOT must list its values.");
    }

    private void visit(JsonNode node, Set<String> outer) {
        Set<String> visible = new HashSet<>(outer);
        String type = node.path("type").asText();
        if (node.has("cte_map") || type.endsWith("_NODE")) {
            if (!QUERIES.contains(type)) {
                throw onlyQueries();
            }
            // Each name is known only after its own definition, unless that is recursive.
            for (JsonNode named : node.path("cte_map").path("map")) {
                visit(named.path("value"), visible);
                visible.add(folded(named.path("key").asText()));
            }
            if (node.has("cte_name")) {
                visit(node.path("left"), visible);
                visible.add(folded(node.path("cte_name").asText()));
            }
        } else if (node.has("sample") && node.has("alias")) {
            checkSource(node, type, visible);
        } else if (BARRED_FUNCTIONS
                .matcher(folded(node.path("function_name").asText()))
                .matches()) {
            throw new RefusedException(
                    "The function " + node.path("function_name").asText() + " is not available in a task.");
        }
        if (node.isArray()) {
            node.forEach(child -> visit(child, visible));
        }
        node.properties().stream()
                .filter(child -> child.getValue().isContainerNode()
                        && !child.getKey().equals("cte_map")
                        && !(child.getKey().equals("left") && node.has("cte_name")))
                .forEach(child -> visit(child.getValue(), visible));
    }

    private void checkSource(JsonNode source, String type, Set<String> visible) {
        String table = source.path("table_name").asText();
        String function = source.path("function").path("function_name").asText();
        if (!SOURCES.contains(type)) {
            throw onlyQueries();
        } else if (type.equals("BASE_TABLE")
                && (!visible.contains(folded(table))
                        || !source.path("schema_name").asText().isEmpty()
                        || !source.path("catalog_name").asText().isEmpty())) {
            throw new RefusedException("The query reads '" + table + "', which is not among its inputs: "
                    + String.join(", ", inputs) + ". Name steps, not tables or files.");
        } else if (type.equals("TABLE_FUNCTION") && !TABLE_FUNCTIONS.contains(folded(function))) {
            throw new RefusedException("The query reads from " + function
                    + ". It can read only its inputs, and range, generate_series and unnest.");
        }
    }

    /** As DuckDB folds names: ASCII letters only. Otherwise a Kelvin sign could pass for a K. */
    private static String folded(String name) {
        return CAPITAL.matcher(name).replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT));
    }
}
