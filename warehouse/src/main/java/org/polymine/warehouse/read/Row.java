package org.polymine.warehouse.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cells of one row. A reader fills the same row again and again. */
final class Row {
    private final TextFile file;
    private final Cell view = new Cell();
    private char[] chars = new char[64];
    private int length;
    private int cellStart;
    /** Each cell's start and end; the start of a missing cell is complemented. */
    private int[] bounds = new int[16];

    private int size;
    private int filled;
    private int usedWidth;
    private long line;

    Row(TextFile file) {
        this.file = file;
    }

    void start(long firstLine) {
        line = firstLine;
        length = 0;
        cellStart = 0;
        size = 0;
        filled = 0;
        usedWidth = 0;
    }

    void append(char c) {
        reserve(1);
        chars[length++] = c;
    }

    void append(char[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, chars, length, to - from);
        length += to - from;
    }

    private void reserve(int more) {
        if (length + more - cellStart > Limits.CELL_CHARACTERS) {
            throw file.refuse(
                    line,
                    "a cell is longer than the limit of " + Phrases.count(Limits.CELL_CHARACTERS, "character")
                            + ". If a quote mark is left open, close it or give --quote none.");
        }
        if (length + more > chars.length) {
            if (length + more > Limits.ROW_CHARACTERS) {
                throw file.refuse(
                        line,
                        "the row is longer than the limit of " + Phrases.count(Limits.ROW_CHARACTERS, "character")
                                + ".");
            }
            chars = Arrays.copyOf(chars, Math.min(Limits.ROW_CHARACTERS, 2 * (length + more)));
        }
    }

    /** Ends a cell as people type them: spaces round it mean nothing, and nothing or a lone {@code ?} is missing. */
    void endTypedCell() {
        composeAccents();
        endTrimmed(chars, cellStart, length, 0);
    }

    /** The row's own characters begin at {@code offset} in the text. */
    private void endTrimmed(char[] text, int first, int last, int offset) {
        int from = first;
        int to = last;
        while (from < to && Cell.isSpace(text[from])) {
            from++;
        }
        while (from < to && Cell.isSpace(text[to - 1])) {
            to--;
        }
        end(from - offset, to - offset, from == to || (to - from == 1 && text[from] == '?'));
    }

    /**
     * Takes a whole line at once where nothing in it needs care, which is several times faster than a character at a time.
     * Returns the position of its end, or -1, and must then be started again.
     */
    int takePlainLine(char[] text, int start, int limit, char separator, int quote) {
        for (int at = start; at < limit; at++) {
            boolean quoted = text[at] == quote;
            int from = quoted ? ++at : at;
            int stop = quoted ? quote : separator;
            while (at < limit && text[at] != stop && text[at] != quote && isPlain(text[at])) {
                at++;
            }
            int to = at;
            if (quoted && (at == limit || text[at++] != quote)) {
                return -1;
            }
            if (at == limit || (text[at] != separator && text[at] != '\n' && text[at] != '\r')) {
                return -1;
            }
            endTrimmed(text, from, to, start);
            if (text[at] != separator) {
                length = at - start;
                if (length > chars.length) {
                    chars = new char[2 * length];
                }
                System.arraycopy(text, start, chars, 0, length);
                return filled == 0 ? -1 : at;
            }
        }
        return -1;
    }

    private static boolean isPlain(char c) {
        return c >= ' ' && (c < 0x300 || Character.getType(c) != Character.NON_SPACING_MARK);
    }

    /** Some systems store an accent apart from its letter; the two spellings must be one label. */
    private void composeAccents() {
        for (int i = cellStart; i < length; i++) {
            if (chars[i] >= 0x300 && Character.getType(chars[i]) == Character.NON_SPACING_MARK) {
                char[] composed = Normalizer.normalize(view.at(chars, cellStart, length), Normalizer.Form.NFC)
                        .toCharArray();
                length = cellStart;
                append(composed, 0, composed.length);
                return;
            }
        }
    }

    /** Adds a cell that holds exactly this text, even if that is empty. */
    void add(String text) {
        reserve(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
        end(cellStart, length, false);
    }

    void addMissing() {
        end(length, length, true);
    }

    private void end(int from, int to, boolean missing) {
        if (size == Limits.ROW_CELLS) {
            throw file.refuse(
                    line, "the row has more than the limit of " + Phrases.count(Limits.ROW_CELLS, "cell") + ".");
        }
        if (2 * size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 4 * size);
        }
        bounds[2 * size] = missing ? ~from : from;
        bounds[2 * size + 1] = to;
        size++;
        cellStart = length;
        if (from < to) {
            filled++;
            usedWidth = size;
        }
    }

    long line() {
        return line;
    }

    int size() {
        return size;
    }

    int characters() {
        return length;
    }

    /** How many cells are not empty. */
    int filled() {
        return filled;
    }

    /** The size without the empty cells at the end. */
    int usedWidth() {
        return usedWidth;
    }

    /** Cells past the end of the row are missing too. */
    boolean isMissing(int column) {
        return column >= size || bounds[2 * column] < 0;
    }

    /** Valid until the next call. */
    Cell cell(int column) {
        if (column >= size) {
            return view.at(chars, 0, 0);
        }
        int from = bounds[2 * column];
        return view.at(chars, from < 0 ? ~from : from, bounds[2 * column + 1]);
    }

    String text(int column) {
        return cell(column).toString();
    }

    /** The cells that are not empty. */
    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int column = 0; column < usedWidth; column++) {
            if (!cell(column).isEmpty()) {
                texts.add(text(column));
            }
        }
        return texts;
    }

    /** Copies its characters to an offset, and the bounds there of exactly {@code width} cells to a position. */
    void copyInto(char[] text, int offset, int[] cells, int position, int width) {
        System.arraycopy(chars, 0, text, offset, length);
        for (int column = 0; column < width; column++) {
            boolean missing = isMissing(column);
            cells[position + 2 * column] = missing ? -1 : bounds[2 * column] + offset;
            cells[position + 2 * column + 1] = missing ? -1 : bounds[2 * column + 1] + offset;
        }
    }

    Row copy() {
        Row copy = new Row(file);
        copy.chars = Arrays.copyOf(chars, length);
        copy.bounds = Arrays.copyOf(bounds, 2 * size);
        copy.length = length;
        copy.size = size;
        copy.filled = filled;
        copy.usedWidth = usedWidth;
        copy.line = line;
        return copy;
    }
}
