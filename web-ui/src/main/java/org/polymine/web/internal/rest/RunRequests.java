package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.UriInfo;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunRequest;
import org.polymine.service.run.RunState;

/** Reads the query parameters that say what to run, and which runs to list. */
final class RunRequests {
    private RunRequests() {}

    /** From {@code param=NAME=VALUE}, {@code priority}, {@code up-to} and {@code fresh}. */
    static RunRequest of(String task, List<String> params, String priority, @Nullable String upTo, String fresh) {
        Map<String, String> arguments = new LinkedHashMap<>();
        for (String pair : params) {
            String[] sides = pair.split("=", 2);
            if (sides.length < 2 || arguments.put(sides[0], sides[1]) != null) {
                throw new RefusedException("Give each parameter once, as NAME=VALUE, not '" + pair + "'.");
            }
        }
        return new RunRequest(task, arguments, priority(priority), upTo, Arguments.flag("fresh", fresh));
    }

    static RunRequest of(String task, UriInfo address) {
        MultivaluedMap<String, String> query = address.getQueryParameters();
        return of(
                task,
                query.getOrDefault("param", List.of()),
                requireNonNullElse(query.getFirst("priority"), "normal"),
                query.getFirst("up-to"),
                requireNonNullElse(query.getFirst("fresh"), "false"));
    }

    static Priority priority(@Nullable String id) {
        return oneOf("priority", id, Priority.values(), Priority::id);
    }

    static RunState state(String id) {
        return oneOf("state", id, RunState.values(), RunState::id);
    }

    private static <T> T oneOf(String name, @Nullable String id, T[] choices, Function<T, String> idOf) {
        return Stream.of(choices)
                .filter(choice -> idOf.apply(choice).equals(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException("The parameter '" + name + "' must be one of "
                        + Stream.of(choices).map(idOf).collect(joining(", ")) + "."));
    }

    /** A day begins at midnight in UTC. */
    static @Nullable Instant time(String name, @Nullable String text) {
        try {
            return text == null
                    ? null
                    : text.contains("T")
                            ? Instant.parse(text)
                            : LocalDate.parse(text).atStartOfDay().toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException malformed) {
            throw new RefusedException(
                    "The parameter '" + name + "' must be such as 2026-03-31 or 2026-03-31T08:00:00Z, not '" + text
                            + "'.",
                    malformed);
        }
    }
}
