package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/** Takes one line of ARFF apart, from left to right. An unquoted {@code %} ends the line. */
final class ArffLine {
    private final TextFile file;
    private final long number;
    private final String text;
    private int position;

    ArffLine(TextFile file, long number, String text) {
        this.file = file;
        this.number = number;
        this.text = text;
    }

    boolean atEnd() {
        while (position < text.length() && Cell.isSpace(text.charAt(position))) {
            position++;
        }
        return position == text.length() || text.charAt(position) == '%';
    }

    boolean isAt(char symbol) {
        return !atEnd() && text.charAt(position) == symbol;
    }

    boolean skip(char symbol) {
        boolean found = isAt(symbol);
        position += found ? 1 : 0;
        return found;
    }

    /** A keyword, name or index, which ends at a space unless it is quoted. */
    String word() {
        return isQuoted() ? quoted() : bare(true);
    }

    /** A value, or null for a missing one. Where commas separate values, spaces inside one need no quotes. */
    @Nullable
    String value(boolean endsAtSpace) {
        if (isQuoted()) {
            return quoted();
        }
        String value = bare(endsAtSpace);
        return value.isEmpty() || value.equals("?") ? null : value;
    }

    /** The values up to a brace or the end, separated by commas or else by spaces. */
    List<@Nullable String> values(boolean single) {
        boolean bySpaces = !single && text.indexOf(',', position) < 0;
        List<@Nullable String> values = new ArrayList<>();
        while (!atEnd() && !isAt('{') && !isAt('}')) {
            if (values.size() > Limits.DECLARED_LABELS) {
                throw refuse("the line has more than " + Phrases.count(Limits.DECLARED_LABELS, "value") + ".");
            }
            values.add(value(bySpaces));
            if (skip(',') && atEnd()) {
                values.add(null);
            }
        }
        return values;
    }

    private boolean isQuoted() {
        return isAt('\'') || isAt('"');
    }

    private String bare(boolean endsAtSpace) {
        int start = position;
        int end = position;
        for (; position < text.length() && ",{}%".indexOf(text.charAt(position)) < 0; position++) {
            if (!Cell.isSpace(text.charAt(position))) {
                end = position + 1;
            } else if (endsAtSpace) {
                break;
            }
        }
        if (position < text.length() && text.charAt(position) == '%' && end == position && end > start) {
            throw refuse("a % right after " + Phrases.quote(text.substring(start, end))
                    + " would start a comment. Put the value in quotes, or a space before the comment.");
        }
        return text.substring(start, end);
    }

    private String quoted() {
        char quote = text.charAt(position++);
        StringBuilder value = new StringBuilder();
        while (position < text.length()) {
            char next = text.charAt(position++);
            if (next == quote) {
                return value.toString();
            }
            value.append(next == '\\' && position < text.length() ? escaped() : next);
        }
        throw refuse("a quote mark is never closed. Write a quote mark inside a value as \\" + quote + ".");
    }

    private char escaped() {
        char code = text.charAt(position++);
        if (code == 'u'
                && position + 4 <= text.length()
                && text.substring(position, position + 4).matches("\\p{XDigit}+")) {
            position += 4;
            return (char) Integer.parseInt(text, position - 4, position, 16);
        }
        return switch (code) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case '\\', '\'', '"', '%' -> code;
            default -> {
                // Not an escape, as in a Windows path: the backslash is kept.
                position--;
                yield '\\';
            }
        };
    }

    RefusedException refuse(String sentences) {
        return file.refuse(number, sentences);
    }
}
