package org.polymine.warehouse.read;

/**
 * How delimited text is split into cells.
 *
 * @param quote a character, or {@link #NO_QUOTE}
 * @param skipLines how many lines at the top are not read
 */
record Dialect(char separator, int quote, long skipLines) {
    static final int NO_QUOTE = -2;

    Dialect skipping(long lines) {
        return new Dialect(separator, quote, lines);
    }

    void describe(Findings findings) {
        findings.settle("separator", ReadOptions.separatorName(separator));
        findings.settle("quote", quote == NO_QUOTE ? "none" : Character.toString(quote));
        findings.settle("skip-lines", Long.toString(skipLines));
    }
}
