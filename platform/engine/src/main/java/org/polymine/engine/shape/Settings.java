package org.polymine.engine.shape;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.RefusedException;

/** A step's settings as its document gives them: texts, lists and mappings, to any depth. An empty text counts as absent. */
record Settings(Map<String, Object> values) {
    /** Refuses a key that is not among these. */
    Settings allowing(String... keys) {
        values.keySet().stream()
                .filter(key -> !List.of(keys).contains(key))
                .findFirst()
                .ifPresent(key -> {
                    throw new RefusedException("There is no setting '" + key + "' here. It takes "
                            + (keys.length == 0 ? "none" : String.join(", ", keys)) + ".");
                });
        return this;
    }

    private Optional<Object> find(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !value.equals(""));
    }

    Optional<String> findText(String key) {
        return find(key).map(value -> textOf(value, key));
    }

    String text(String key) {
        return findText(key).orElseThrow(() -> needs(key));
    }

    static RefusedException needs(String key) {
        return new RefusedException("It needs '" + key + "'.");
    }

    /** The first choice is the default. */
    String choice(String key, String... choices) {
        String chosen = findText(key).orElse(choices[0]).toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(chosen)) {
            throw new RefusedException(
                    "'" + key + "' must be one of " + String.join(", ", choices) + ", not '" + chosen + "'.");
        }
        return chosen;
    }

    /** A single value counts as a list of one. */
    private List<?> list(String key) {
        return find(key)
                .<List<?>>map(value -> value instanceof List<?> list ? list : List.of(value))
                .orElse(List.of());
    }

    List<String> texts(String key) {
        return list(key).stream().map(value -> textOf(value, key)).toList();
    }

    /** A mapping of texts. In a list, each text is paired with itself. */
    Map<String, String> pairs(String key) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (Object entry : list(key)) {
            (entry instanceof Map<?, ?> mapping ? mapping : Map.of(entry, entry))
                    .forEach((name, value) -> pairs.put(textOf(name, key), textOf(value, key)));
        }
        return pairs;
    }

    /** A list of mappings, with at least one. */
    List<Settings> groups(String key) {
        List<Settings> groups = new ArrayList<>();
        for (Object entry : list(key)) {
            if (!(entry instanceof Map<?, ?> mapping)) {
                throw new RefusedException("Each entry of '" + key + "' must be written as {key: value, ...}.");
            }
            Map<String, Object> group = new LinkedHashMap<>();
            mapping.forEach((name, value) -> group.put(name.toString(), value));
            groups.add(new Settings(group));
        }
        if (groups.isEmpty()) {
            throw needs(key);
        }
        return groups;
    }

    private static String textOf(Object value, String key) {
        if (value instanceof String text) {
            return text;
        }
        throw new RefusedException(
                "'" + key
                        + "' has a list or a mapping where it takes a single value. Put quotes round a value that holds commas or brackets.");
    }
}
