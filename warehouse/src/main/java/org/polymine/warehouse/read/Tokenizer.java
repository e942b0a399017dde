package org.polymine.warehouse.read;

import org.polymine.api.RefusedException;

/**
 * Splits delimited text into rows, as RFC 4180 describes. Beyond that, spaces may stand round a quoted cell, a quote
 * mark inside an unquoted cell is an ordinary character, and a run of spaces is one separator where that is a space.
 */
final class Tokenizer implements AutoCloseable {
    /** Quote marks that do not pair up. Another separator, or no quoting, may still read the file. */
    static final class BadQuote extends RefusedException {
        private static final long serialVersionUID = 1;

        BadQuote(RefusedException refusal) {
            super(String.valueOf(refusal.getMessage()));
        }
    }

    private final TextFile file;
    private final Characters in;
    private final char separator;
    private final int quote;
    private final long skipLines;
    private boolean quoted;
    private boolean terminated;

    Tokenizer(TextFile file, Dialect dialect) {
        this.file = file;
        this.separator = dialect.separator();
        this.quote = dialect.quote();
        this.skipLines = dialect.skipLines();
        this.in = new Characters(file);
    }

    /** Fills the row, or returns false at the end of the file. */
    boolean next(Row row) {
        while (in.line() <= skipLines) {
            if (in.read() == Characters.END) {
                return false;
            }
        }
        row.start(in.line());
        quoted = false;
        if (separator != ' ' && in.readPlainLine(row, separator, quote)) {
            terminated = true;
            return true;
        }
        row.start(in.line());
        int next = in.read();
        if (next == Characters.END) {
            return false;
        }
        while (true) {
            next = skipSpaces(next);
            if (separator == ' ' && isLineEnd(next)) {
                break;
            }
            next = next == quote ? readQuoted(row) : readPlain(next, row);
            row.endTypedCell();
            if (isLineEnd(next)) {
                break;
            }
            next = in.read();
        }
        terminated = next != Characters.END;
        return true;
    }

    /** Whether the row just read is empty. A line of just {@code ""} is not: it is how a lone missing cell is written. */
    boolean isBlank(Row row) {
        return row.filled() == 0 && !(quoted && row.size() == 1);
    }

    /** Whether the row just read ended with a line end. */
    boolean terminated() {
        return terminated;
    }

    long consumed() {
        return in.consumed();
    }

    private int skipSpaces(int first) {
        int next = first;
        while (next != '\n' && Cell.isSpace(next) && (next != separator || separator == ' ')) {
            next = in.read();
        }
        return next;
    }

    private int readPlain(int first, Row row) {
        int next = first;
        while (!endsCell(next)) {
            row.append((char) next);
            in.copyUntil(separator, row);
            next = in.read();
        }
        return next;
    }

    private int readQuoted(Row row) {
        long opened = in.line();
        quoted = true;
        while (true) {
            in.copyUntil(quote, row);
            int next = in.read();
            if (next == Characters.END) {
                throw badQuote(opened, "a quote mark opens a cell and is never closed.");
            }
            if (next == quote) {
                next = in.read();
                if (next != quote) {
                    return afterQuote(next, opened);
                }
            }
            row.append((char) next);
        }
    }

    private int afterQuote(int first, long opened) {
        int next = endsCell(first) ? first : skipSpaces(first);
        if (!endsCell(next)) {
            throw badQuote(
                    opened,
                    "a quoted cell goes on after its closing quote mark"
                            + (in.line() == opened ? "." : " on line " + in.line() + "."));
        }
        return next;
    }

    private boolean endsCell(int c) {
        return c == separator || isLineEnd(c) || (separator == ' ' && c == '\t');
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == Characters.END;
    }

    private BadQuote badQuote(long line, String problem) {
        return new BadQuote(
                file.refuse(
                        line,
                        problem
                                + " Write a quote mark inside a quoted cell twice, or give --quote none if the file uses no quoting."));
    }

    @Override
    public void close() {
        in.close();
    }
}
