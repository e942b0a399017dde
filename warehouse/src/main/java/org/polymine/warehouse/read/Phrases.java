package org.polymine.warehouse.read;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Pieces of messages and notes. */
final class Phrases {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 10;

    private Phrases() {}

    /** Text from a file, made short and safe to print in a terminal. */
    static String quote(CharSequence text) {
        String shown = text.codePoints()
                .limit(LONGEST_QUOTE)
                .mapToObj(point -> Character.isISOControl(point) ? " " : Character.toString(point))
                .collect(Collectors.joining());
        return "'" + shown + (shown.length() < text.length() ? "...'" : "'");
    }

    static String quoteAll(Collection<String> texts) {
        return texts.stream().limit(MOST_LISTED).map(Phrases::quote).collect(Collectors.joining(", "))
                + (texts.size() > MOST_LISTED ? " and " + number(texts.size() - MOST_LISTED) + " more" : "");
    }

    /** A column's name as it must be typed in a shell. */
    static String argument(String name) {
        return name.matches("[\\p{L}\\p{N}_.-]{1,60}") ? name : quote(name.replace("'", "'\\''"));
    }

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** As in "2 empty rows were". */
    static String were(long value, String noun) {
        return count(value, noun) + (value == 1 ? " was" : " were");
    }
}
