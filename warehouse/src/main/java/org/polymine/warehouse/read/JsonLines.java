package org.polymine.warehouse.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * JSON objects, one after another or in one array. Each key is a column, and a nested object's keys are named as
 * {@code outer.inner}. An array stays JSON text. Strings are read as cells of a CSV file are, since JSON has no dates.
 */
final class JsonLines implements RecordRows {
    private static final int MAX_DEPTH = 100;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Limits.CELL_CHARACTERS)
                    .build())
            .build();

    private final TextFile file;
    private final Spelling spelling;
    private final Map<String, Integer> positions = new LinkedHashMap<>();

    private interface Visitor {
        boolean take(long line, Map<String, String> cells);
    }

    /** Reads the whole file for its keys, since any object may bring a new one. */
    JsonLines(TextFile file, ReadOptions options) {
        this.file = file;
        this.spelling = Spelling.of(options);
        Set<String> valued = new HashSet<>();
        scan((line, cells) -> {
            cells.forEach((key, text) -> {
                positions.putIfAbsent(key, 0);
                if (!text.isEmpty()) {
                    valued.add(key);
                }
            });
            if (positions.size() > Limits.ROW_CELLS) {
                throw file.refuse(
                        line,
                        "there are more than the limit of " + Phrases.count(Limits.ROW_CELLS, "different key") + ".");
            }
            return true;
        });
        // A null that stands for a nested object is no column of its own.
        TreeSet<String> keys = new TreeSet<>(positions.keySet());
        positions
                .keySet()
                .removeIf(key -> !valued.contains(key)
                        && !keys.subSet(key + ".", key + "/").isEmpty());
        if (positions.isEmpty()) {
            throw file.refuse("is empty.");
        }
    }

    @Override
    public TextFile file() {
        return file;
    }

    @Override
    public List<String> names() {
        return positions.keySet().stream().map(String::strip).toList();
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        Row row = new Row(file);
        scan((line, cells) -> {
            row.start(line);
            for (String key : positions.keySet()) {
                String text = cells.getOrDefault(key, "");
                row.append(text.toCharArray(), 0, text.length());
                row.endTypedCell();
            }
            return action.test(row);
        });
    }

    private void scan(Visitor visitor) {
        try (Reader text = file.open();
                PushbackReader unmarked = new PushbackReader(text);
                JsonParser json = JSON.createParser(skipMark(unmarked))) {
            try {
                JsonToken token = json.nextToken();
                boolean inArray = token == JsonToken.START_ARRAY;
                for (token = inArray ? json.nextToken() : token; token != null; token = json.nextToken()) {
                    long line = json.currentTokenLocation().getLineNr();
                    if (token == JsonToken.START_OBJECT) {
                        Map<String, String> cells = new LinkedHashMap<>();
                        flatten(json, "", cells);
                        if (!visitor.take(line, cells)) {
                            return;
                        }
                    } else if (token != JsonToken.END_ARRAY) {
                        throw file.refuse(line, "each row must be an object, such as {\"name\": 1}.");
                    }
                }
            } catch (JsonProcessingException malformed) {
                throw file.refuse(
                        json.currentLocation().getLineNr(), explain(String.valueOf(malformed.getOriginalMessage())));
            }
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    private static Reader skipMark(PushbackReader text) throws IOException {
        int first = text.read();
        if (first >= 0 && first != '\uFEFF') {
            text.unread(first);
        }
        return text;
    }

    private String explain(String fault) {
        return fault.contains("code 0)")
                ? "the text is not " + file.charset().name() + ". Give --encoding, such as windows-1252."
                : "this is not valid JSON, or is cut off: "
                        + fault.replaceFirst(
                                "(?s)(: enable `| \\((start marker|for \\w+ starting|for root|not recognized)|, from `).*",
                                "")
                        + ".";
    }

    private void flatten(JsonParser json, String prefix, Map<String, String> cells) throws IOException {
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String key = prefix + json.currentName();
            JsonToken token = json.nextToken();
            if (token == JsonToken.START_OBJECT) {
                flatten(json, key + ".", cells);
            } else if (cells.put(key, text(json, token)) != null || cells.size() > Limits.ROW_CELLS) {
                throw file.refuse(
                        json.currentLocation().getLineNr(),
                        cells.size() > Limits.ROW_CELLS
                                ? "the object has more than the limit of " + Phrases.count(Limits.ROW_CELLS, "key")
                                        + "."
                                : "the key " + Phrases.quote(key) + " appears twice in one object.");
            }
        }
    }

    private String text(JsonParser json, JsonToken token) throws IOException {
        if (token != JsonToken.START_ARRAY) {
            return token == JsonToken.VALUE_NULL
                    ? ""
                    : token.isNumeric() ? spelling.marked(json.getText()) : json.getText();
        }
        StringWriter array = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(array)) {
            int depth = 0;
            do {
                depth += json.currentToken().isStructStart()
                        ? 1
                        : json.currentToken().isStructEnd() ? -1 : 0;
                copy.copyCurrentEventExact(json);
            } while (depth > 0 && array.getBuffer().length() <= Limits.CELL_CHARACTERS && json.nextToken() != null);
        }
        if (array.getBuffer().length() > Limits.CELL_CHARACTERS) {
            throw file.refuse(
                    json.currentLocation().getLineNr(),
                    "an array is longer than the limit of " + Phrases.count(Limits.CELL_CHARACTERS, "character") + ".");
        }
        return array.toString();
    }
}
