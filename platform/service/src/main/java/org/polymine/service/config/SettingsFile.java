package org.polymine.service.config;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;

/**
 * Lines of NAME = VALUE. They are not read as Java's properties, which would drop the backslashes of a Windows path or a
 * password, keep a trailing comment, and let the last of two lines win.
 */
record SettingsFile(Path file, Names names) {
    private static final Pattern COMMENT = Pattern.compile("(?s)\\h*([#;!].*)?");
    private static final Pattern LINE = Pattern.compile("(?s)\\h*([A-Za-z][\\w.-]*)\\h*(?:[=:](.*?)\\h*|.*)");
    private static final Pattern QUOTED = Pattern.compile("(?s)\\h*(?:\"([^\"]*)\"|'([^']*)'|“([^”]*)”)\\h*(?:#.*)?");
    private static final Pattern HASH = Pattern.compile("(?s)(.*?)\\h+#(.*)");

    /** No such value goes on after a space. */
    private static final Pattern PLAIN =
            Pattern.compile("(?i)|[0-9][\\w.]*( \\w+)?|true|false|all|error|warn|info|debug");

    Map<String, String> read() throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        Map<String, Integer> firstLines = new HashMap<>();
        int number = 0;
        for (String line : lines()) {
            number++;
            if (COMMENT.matcher(line).matches()) {
                continue;
            }
            String place = "Line " + number + " of " + file;
            Matcher parts = LINE.matcher(line);
            String name = parts.matches() ? parts.group(1).toLowerCase(Locale.ROOT) : "";
            if (name.isEmpty() || parts.group(2) == null) {
                // The line is not quoted, since it may be part of a password.
                throw new RefusedException(place + " must be " + (names.has(name) ? name : "NAME")
                        + " = VALUE, or a comment that begins with #.");
            }
            names.require(name, place);
            Integer first = firstLines.putIfAbsent(name, number);
            if (first != null) {
                throw new RefusedException(
                        place + " sets " + name + " again, after line " + first + ". Keep one of the two.");
            }
            values.put(name, valueOf(name, parts.group(2), place));
        }
        return values;
    }

    private List<String> lines() throws IOException {
        try {
            // Files.exists would pass over a file that may not be read, and so over its settings.
            return Files.notExists(file)
                    ? List.of()
                    : Files.readString(file).replaceFirst("^\uFEFF", "").lines().toList();
        } catch (CharacterCodingException unreadable) {
            throw new RefusedException(file + " cannot be read. Save it as UTF-8.", unreadable);
        }
    }

    private static String valueOf(String name, String typed, String place) {
        Optional<String> quoted = withinQuotes(typed);
        if (quoted.isPresent()) {
            return quoted.get();
        }
        Matcher hash = HASH.matcher(typed);
        String value = (hash.matches() ? hash.group(1) : typed).replaceFirst("^\\h+", "");
        if (hash.matches()
                && (Names.isSecret(name)
                        || !(PLAIN.matcher(value).matches() || hash.group(2).matches("(?s)(\\h.*)?")))) {
            throw new RefusedException(place + " has a # that may belong to the value of " + name
                    + ", or begin a comment. Put quotes round the value.");
        }
        return value;
    }

    static Optional<String> withinQuotes(String typed) {
        Matcher quoted = QUOTED.matcher(typed);
        return quoted.matches()
                ? Optional.ofNullable(quoted.group(1))
                        .or(() -> Optional.ofNullable(quoted.group(2)))
                        .or(() -> Optional.ofNullable(quoted.group(3)))
                : Optional.empty();
    }
}
