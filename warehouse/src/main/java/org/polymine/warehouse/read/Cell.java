package org.polymine.warehouse.read;

/** A movable view of some characters, so that reading a cell makes no string. */
final class Cell implements CharSequence {
    char[] chars = {};
    int from;
    int to;

    static Cell of(String text) {
        return new Cell().at(text.toCharArray(), 0, text.length());
    }

    Cell at(char[] newChars, int newFrom, int newTo) {
        chars = newChars;
        from = newFrom;
        to = newTo;
        return this;
    }

    /** Also the no-break spaces of web pages and spreadsheets, and the byte-order mark of a file that was appended. */
    static boolean isSpace(int c) {
        return c <= ' ' ? c == ' ' || c == '\t' || c == '\n' : c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF);
    }

    @Override
    public int length() {
        return to - from;
    }

    @Override
    public char charAt(int index) {
        return chars[from + index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new String(chars, from + start, end - start);
    }

    @Override
    public String toString() {
        return new String(chars, from, to - from);
    }
}
