package org.polymine.web.internal.console.prepare;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task document as the forms change it. What they do not know is carried along untouched. */
final class Outline {
    /** The keys under which a step names others. */
    private static final List<String> INPUT_KEYS = Stream.concat(
                    Stream.of(StepKind.values())
                            .filter(kind -> kind != StepKind.SOURCE && kind != StepKind.SQL)
                            .map(StepKind::key),
                    Stream.of("with", "data", "test", "hierarchy"))
            .toList();

    private final Map<String, Object> document;
    private final Map<String, Object> steps;

    Outline(Map<String, Object> document) {
        this.document = document;
        this.steps = mapping(document.computeIfAbsent("steps", absent -> new LinkedHashMap<>()));
    }

    @SuppressWarnings("unchecked") // An outline's mappings have texts as keys.
    static Map<String, Object> mapping(Object value) {
        return value instanceof Map<?, ?> ? (Map<String, Object>) value : new LinkedHashMap<>();
    }

    /** A single value counts as a list of one. */
    static List<?> list(@Nullable Object value) {
        return value instanceof List<?> list ? list : value == null || value.equals("") ? List.of() : List.of(value);
    }

    Map<String, Object> document() {
        return document;
    }

    List<String> names() {
        return List.copyOf(steps.keySet());
    }

    Map<String, Object> step(String name) {
        return mapping(requireNonNull(steps.get(name)));
    }

    List<String> inputsOf(String name) {
        return INPUT_KEYS.stream()
                .flatMap(key -> list(step(name).get(key)).stream())
                .map(String::valueOf)
                .filter(steps::containsKey)
                .toList();
    }

    /** The steps that give rows, and that this one could take without a cycle. */
    List<String> candidatesFor(String name) {
        Set<String> after = new HashSet<>(Set.of(name));
        for (boolean grew = true; grew; ) {
            grew = after.addAll(names().stream()
                    .filter(other -> inputsOf(other).stream().anyMatch(after::contains))
                    .toList());
        }
        return names().stream()
                .filter(other -> !after.contains(other) && givesRows(other))
                .toList();
    }

    boolean givesRows(String name) {
        return step(name).containsKey("apply")
                || StepKind.of(step(name))
                        .filter(kind -> kind != StepKind.PUBLISH)
                        .isPresent();
    }

    /** Puts it first, since it needs nothing. Returns its name. */
    String addTable(String reference) {
        String name = unused(reference.replaceFirst("@.*", "").replaceFirst(".*\\.", ""));
        insert(0, name, new LinkedHashMap<>(Map.of("source", reference)));
        return name;
    }

    /** Between a step and those that took its rows, unless it only publishes them. Returns its name. */
    String addAfter(String input, StepKind kind) {
        String name = unused(kind.key());
        if (kind != StepKind.PUBLISH) {
            rewire(input, name);
        }
        Map<String, Object> step = new LinkedHashMap<>();
        step.put(kind.key(), kind == StepKind.SQL ? "SELECT *\nFROM \"" + input + "\"" : input);
        if (kind == StepKind.SQL) {
            step.put("data", input);
        }
        insert(names().indexOf(input) + 1, name, step);
        return name;
    }

    /** Those that took its rows take its first input's. Refuses, by returning false, to leave any with none. */
    boolean remove(String name) {
        List<String> inputs = inputsOf(name);
        boolean needed = names().stream()
                .filter(other -> inputs.isEmpty() || step(other).containsKey("sql"))
                .anyMatch(other -> inputsOf(other).contains(name));
        if (needed || steps.size() == 1) {
            return false;
        }
        steps.remove(name);
        inputs.stream().limit(1).forEach(input -> rewire(name, input));
        return true;
    }

    /** Not a SQL step, whose text names its inputs, nor one that publishes a check's rejected rows. */
    private void rewire(String from, String to) {
        for (String name : names()) {
            Map<String, Object> step = step(name);
            if (!step.containsKey("sql") && !step.containsKey("part")) {
                INPUT_KEYS.forEach(key -> step.computeIfPresent(
                        key,
                        (same, value) -> value instanceof List<?> inputs
                                ? inputs.stream()
                                        .map(input -> input.equals(from) ? to : input)
                                        .toList()
                                : value.equals(from) ? to : value));
            }
        }
    }

    private void insert(int place, String name, Map<String, Object> step) {
        Map<String, Object> later = new LinkedHashMap<>();
        names().stream().skip(place).forEach(moved -> later.put(moved, requireNonNull(steps.remove(moved))));
        steps.put(name, step);
        steps.putAll(later);
    }

    private String unused(String stem) {
        String name = stem;
        for (int number = 2; names().stream().anyMatch(name::equalsIgnoreCase); number++) {
            name = stem + number;
        }
        return name;
    }
}
