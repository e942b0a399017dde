package org.polymine.web.internal.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Json;

/**
 * Reads a record from JSON, whatever the Content-Type, since curl sends a form's unless it is told otherwise. The
 * parser's own messages are dropped, as they may quote a password.
 */
final class JsonBodies implements MessageBodyReader<Record> {
    /** Numbers keep their spelling, since one may be a category. */
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        return read(body, type);
    }

    static JsonNode tree(InputStream body) {
        try {
            // Windows programs begin UTF-8 with a byte-order mark, which Jackson skips only in bytes.
            return READER.readTree(Documents.read(body).getBytes(UTF_8));
        } catch (JsonProcessingException malformed) {
            throw new RefusedException("The body is not JSON, or repeats a key"
                    + (malformed.getLocation() == null
                            ? "."
                            : ", near line " + malformed.getLocation().getLineNr() + ", column "
                                    + malformed.getLocation().getColumnNr() + "."));
        } catch (IOException | NumberFormatException unreadable) {
            throw new RefusedException("The body is not JSON, or has a number that is too large.");
        }
    }

    static <T extends Record> T read(InputStream body, Class<T> type) {
        JsonNode given = tree(body);
        List<String> keys = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        String known = " Its keys are " + String.join(", ", keys) + ".";
        if (!given.isObject()) {
            throw new RefusedException("The body must be a JSON object." + known);
        }
        given.fieldNames().forEachRemaining(key -> {
            if (!keys.contains(key)) {
                throw new RefusedException("The body has an unknown key '" + key + "'." + known);
            }
        });
        for (RecordComponent component : type.getRecordComponents()) {
            if (isNeeded(component) && !given.hasNonNull(component.getName())) {
                throw new RefusedException("The body needs the key '" + component.getName() + "'.");
            }
        }
        try {
            return READER.treeToValue(given, type);
        } catch (JsonProcessingException wrong) {
            throw wrong.getCause() instanceof RefusedException refusal
                    ? refusal
                    : new RefusedException(
                            "The body has a wrong value" + place(wrong) + ". See openapi.json for what it takes.");
        }
    }

    /** Other bundles' nullness annotations are not there at run time. */
    private static boolean isNeeded(RecordComponent component) {
        return component.getDeclaringRecord().getClassLoader() == JsonBodies.class.getClassLoader()
                && !component.getType().isPrimitive()
                && !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private static String place(JsonProcessingException failure) {
        return failure instanceof JsonMappingException mapping
                        && !mapping.getPath().isEmpty()
                ? mapping.getPath().stream()
                        .map(step -> requireNonNullElse(step.getFieldName(), Integer.toString(step.getIndex())))
                        .collect(joining(".", " for '", "'"))
                : "";
    }
}
