package org.polymine.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a run found. The platform shows, stores, scores and exports each part by its form, and adds the figures that
 * follow from the forms (such as {@code leaves} or {@code inertia}) to the summary.
 *
 * @param parts findings by name, in the order in which to show them; at most one is a {@link Model}
 * @param figures further numbers for the summary, named in snake_case
 * @param warnings sentences for the user, such as why the result is empty
 */
public record Result(Map<String, Knowledge> parts, Map<String, Number> figures, List<String> warnings) {
    public Result {
        parts = Collections.unmodifiableMap(new LinkedHashMap<>(parts));
        figures = Collections.unmodifiableMap(new LinkedHashMap<>(figures));
        warnings = List.copyOf(warnings);
    }

    /** A result of one part. */
    public static Result of(String name, Knowledge part) {
        return new Result(Map.of(name, part), Map.of(), List.of());
    }

    /** This result with a further part. */
    public Result with(String name, Knowledge part) {
        Map<String, Knowledge> more = new LinkedHashMap<>(parts);
        more.put(name, part);
        return new Result(more, figures, warnings);
    }

    /** This result with a further number for its summary. */
    public Result withFigure(String name, Number value) {
        Map<String, Number> more = new LinkedHashMap<>(figures);
        more.put(name, value);
        return new Result(parts, more, warnings);
    }

    /** This result with further warnings. */
    public Result withWarnings(List<String> further) {
        return new Result(
                parts,
                figures,
                Stream.concat(warnings.stream(), further.stream()).toList());
    }

    /** The first part of a form. */
    public <K extends Knowledge> Optional<K> find(Class<K> form) {
        return parts.values().stream().filter(form::isInstance).map(form::cast).findFirst();
    }
}
