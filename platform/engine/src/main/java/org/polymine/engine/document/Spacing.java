package org.polymine.engine.document;

/** Finds its way through what stands between values: blanks, line breaks and comments. */
final class Spacing {
    private Spacing() {}

    /** The first place, from this one on, that holds none of them. */
    static int skip(String text, int from) {
        int at = from;
        while (at < text.length() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '#')) {
            at = text.charAt(at) == '#' ? lineEnd(text, at) : at + 1;
        }
        return at;
    }

    static int lineEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    static int column(String text, int at) {
        int lineStart = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
        return at - lineStart - (text.startsWith("\uFEFF", lineStart) ? 1 : 0);
    }

    /** The comment, with the blanks before it, that ends a line of punctuation. */
    static String commentIn(String line) {
        int hash = line.indexOf('#');
        return hash < 0
                ? ""
                : line.substring(line.substring(0, hash).stripTrailing().length());
    }

    /** For what lies between two entries in brackets, or after the last. */
    static String withoutComma(String gap) {
        int comma = skip(gap, 0);
        return gap.startsWith(",", comma) ? gap.substring(0, comma) + gap.substring(comma + 1) : gap;
    }
}
