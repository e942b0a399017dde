package org.polymine.web.internal.rest;

import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.web.internal.Json;

/** Reads typed parameters strictly, since a typo must not fall back to a default: to Jersey, "yes" is false. */
final class StrictParameters implements ParamConverterProvider {
    @Override
    @SuppressWarnings("unchecked") // Each converter gives the type that it is chosen by.
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        return (ParamConverter<T>) converter(type);
    }

    private static @Nullable Converter converter(Class<?> type) {
        if (type == boolean.class || type == Boolean.class) {
            return new Converter(
                    "true or false", Map.of("true", true, "false", false)::get, type.isPrimitive() ? false : null);
        } else if (type == int.class || type == Integer.class) {
            return new Converter("a whole number", Integer::valueOf, type.isPrimitive() ? 0 : null);
        } else if (type == long.class || type == Long.class) {
            return new Converter("a whole number", Long::valueOf, type.isPrimitive() ? 0L : null);
        } else if (type == Instant.class) {
            return new Converter("a time such as 2026-03-31T08:00:00Z", Instant::parse, null);
        } else if (type.isEnum()) {
            Map<String, Object> choices = new LinkedHashMap<>();
            Stream.of(type.getEnumConstants())
                    .forEach(choice -> choices.put(Json.MAPPER.convertValue(choice, String.class), choice));
            return new Converter(
                    "one of " + String.join(", ", choices.keySet()),
                    text -> choices.get(text.toLowerCase(Locale.ROOT)),
                    null);
        }
        return null;
    }

    /** {@link ProblemMapper} puts the parameter's name before a refusal's message. */
    private record Converter(
            String expected,
            Function<String, @Nullable Object> read,
            @Nullable Object whenAbsent) implements ParamConverter<Object> {
        @Override
        public @Nullable Object fromString(@Nullable String text) {
            if (text == null) {
                return whenAbsent;
            }
            RefusedException refusal = new RefusedException("must be " + expected + ", not '" + text + "'.");
            try {
                return Optional.ofNullable(read.apply(text)).orElseThrow(() -> refusal);
            } catch (NumberFormatException | DateTimeException malformed) {
                throw refusal;
            }
        }

        @Override
        public String toString(Object value) {
            return value.toString();
        }
    }
}
