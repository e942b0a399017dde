package org.polymine.warehouse.read;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/**
 * What the user has said about a file; the reader works out the rest. Each key is {@code --KEY VALUE} on the command
 * line, except that {@code type.COLUMN} is {@code --type COLUMN=VALUE} and {@code format} is
 * {@code --file-format}.
 *
 * @param values checked, and in their standard spelling
 */
public record ReadOptions(Map<String, String> values) {
    static final String TYPE_PREFIX = "type.";

    private static final Map<String, String> SEPARATORS =
            Map.of("comma", ",", "semicolon", ";", "tab", "\t", "bar", "|", "space", " ");

    public static final ReadOptions DEFAULT = new ReadOptions(Map.of());

    public ReadOptions {
        Map<String, String> checked = new TreeMap<>();
        values.forEach((key, value) -> checked.put(key, check(key, value)));
        values = Collections.unmodifiableMap(checked);
        String separator = checked.get("separator");
        if (separator != null && SEPARATORS.getOrDefault(separator, separator).equals(checked.get("quote"))) {
            throw new RefusedException("--separator and --quote cannot be the same character.");
        }
    }

    /** Refuses unknown keys and bad values. */
    public static ReadOptions of(Map<String, String> values) {
        return new ReadOptions(values);
    }

    public Map<String, String> toMap() {
        return values;
    }

    @Nullable
    String get(String key) {
        return values.get(key);
    }

    boolean is(String key, String value) {
        return value.equals(values.get(key));
    }

    static char separatorCharacter(String name) {
        return SEPARATORS.getOrDefault(name, name).charAt(0);
    }

    static String separatorName(char separator) {
        for (Map.Entry<String, String> named : SEPARATORS.entrySet()) {
            if (named.getValue().charAt(0) == separator) {
                return named.getKey();
            }
        }
        return String.valueOf(separator);
    }

    private static String check(String key, String value) {
        if (key.startsWith(TYPE_PREFIX)) {
            return oneOf("type", value, "numeric", "whole", "date", "timestamp", "nominal", "text");
        }
        return switch (key) {
            case "format" -> oneOf("file-format", value, "delimited", "arff", "xlsx", "sas", "parquet", "jsonl");
            case "sheet" -> value.strip();
            case "range" -> range(value.strip().replace("$", "").toUpperCase(Locale.ROOT));
            case "layout" -> oneOf(key, value, "table", "baskets", "flags", "sequences");
            case "encoding" -> encoding(value.strip());
            case "separator" -> separator(value);
            case "quote" -> isCharacter(value) && !value.isBlank() ? value : quoteWord(value);
            case "header" -> oneOf(key, value, "true", "false");
            case "skip-lines" -> lineCount(value.strip());
            case "decimal" -> oneOf(key, value, "point", "comma");
            case "date-order" -> oneOf(key, value, "dmy", "mdy");
            case "totals" -> oneOf(key, value, "keep", "drop");
            default ->
                throw new RefusedException(
                        "There is no reading option '" + key + "'. The options are format, sheet, range, layout,"
                                + " encoding, separator, quote, header, skip-lines, decimal, date-order, totals and type.COLUMN.");
        };
    }

    private static String oneOf(String key, String value, String... choices) {
        String word = value.strip().toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(word)) {
            throw bad(key, value, "one of " + String.join(", ", choices));
        }
        return word;
    }

    private static String range(String text) {
        if (!text.equals("ALL") && !SheetRange.SPELLING.matcher(text).matches()) {
            throw bad("range", text, "cells such as A5:F15, or A5:F for all rows from the fifth, or all");
        }
        return text.equals("ALL") ? "all" : text;
    }

    private static String encoding(String name) {
        try {
            return Charset.forName(name).name();
        } catch (IllegalArgumentException unknown) {
            throw bad("encoding", name, "a name such as UTF-8, windows-1252, GBK or Shift_JIS");
        }
    }

    private static String separator(String value) {
        String word = value.equals("\\t") ? "tab" : value.toLowerCase(Locale.ROOT);
        if (SEPARATORS.containsKey(word)) {
            return word;
        }
        if (!isCharacter(value)) {
            throw bad("separator", value, "one character, or comma, semicolon, tab, bar or space");
        }
        return separatorName(value.charAt(0));
    }

    private static String quoteWord(String value) {
        if (!value.strip().equalsIgnoreCase("none")) {
            throw bad("quote", value, "one character, or none");
        }
        return "none";
    }

    private static boolean isCharacter(String value) {
        return value.length() == 1 && "\r\n\0".indexOf(value.charAt(0)) < 0;
    }

    private static String lineCount(String value) {
        if (!value.matches("[0-9]{1,9}")) {
            throw bad("skip-lines", value, "a whole number from 0");
        }
        return String.valueOf(Integer.parseInt(value));
    }

    private static RefusedException bad(String key, String value, String expected) {
        return new RefusedException("--" + key + " takes " + expected + ", not '" + value + "'.");
    }
}
