package org.polymine.warehouse.read;

import java.io.IOException;
import java.io.Reader;

/** The characters of a file, with every kind of line end given as one line feed. */
final class Characters implements AutoCloseable {
    static final int END = -1;

    private final TextFile file;
    private final Reader reader;
    private final char[] buffer = new char[1 << 15];
    private int position;
    private int limit;
    private long line = 1;
    private long consumed;
    private boolean afterReturn;

    Characters(TextFile file) {
        this.file = file;
        this.reader = file.open();
    }

    /** The line of the next character, from 1. */
    long line() {
        return line;
    }

    long consumed() {
        return consumed + position;
    }

    int read() {
        while (position < limit || fill()) {
            char next = buffer[position++];
            boolean secondHalf = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (secondHalf) {
                continue;
            }
            if (next == '\r' || next == '\n') {
                line++;
                return '\n';
            }
            if (next == 0) {
                throw file.refuse("is not " + file.charset().name() + " text at line " + line
                        + ". Name its encoding with --encoding NAME, such as windows-1252, GBK, Shift_JIS or UTF-16LE;"
                        + " if that is right, remove the damaged or NUL bytes from that line.");
            }
            return next;
        }
        return END;
    }

    /** Reads the next line into a row that has just been started, if it is {@linkplain Row#takePlainLine plain}. */
    boolean readPlainLine(Row row, char separator, int quote) {
        int start = afterReturn && position < limit && buffer[position] == '\n' ? position + 1 : position;
        int end = row.takePlainLine(buffer, start, limit, separator, quote);
        if (end >= 0) {
            position = end + 1;
            afterReturn = buffer[end] == '\r';
            line++;
        }
        return end >= 0;
    }

    /** Copies plain characters in bulk, stopping at or before {@code stop} or a control character. */
    void copyUntil(int stop, Row into) {
        int end = position;
        while (end < limit && buffer[end] > '\r' && buffer[end] != stop) {
            end++;
        }
        if (end > position) {
            into.append(buffer, position, end);
            position = end;
            afterReturn = false;
        }
    }

    /** Reads a line, without its end, and returns false if there was none. */
    boolean readLine(StringBuilder into) {
        into.setLength(0);
        int next = read();
        for (; next != END && next != '\n'; next = read()) {
            if (into.length() == Limits.ROW_CHARACTERS) {
                throw file.refuse(
                        line,
                        "the line is longer than the limit of " + Phrases.count(Limits.ROW_CHARACTERS, "character")
                                + ".");
            }
            into.append((char) next);
        }
        return next != END || !into.isEmpty();
    }

    private boolean fill() {
        try {
            consumed += limit;
            limit = Math.max(0, reader.read(buffer));
            position = consumed == 0 && limit > 0 && buffer[0] == '\uFEFF' ? 1 : 0;
            if (limit == 0) {
                file.requireUnchanged();
            }
            return position < limit || (limit > 0 && fill());
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }
}
