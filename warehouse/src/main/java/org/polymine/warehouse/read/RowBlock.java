package org.polymine.warehouse.read;

import java.util.Arrays;

/** Some hundreds of rows side by side, so that they can be gone through a column at a time. */
final class RowBlock {
    private final int width;
    private char[] chars = new char[64];
    private int length;

    /** As in {@link Row}, one row after the other. */
    private int[] bounds = new int[0];

    private int rows;
    private long lastLine;

    RowBlock(int width) {
        this.width = width;
    }

    void clear() {
        length = 0;
        rows = 0;
    }

    void add(Row row) {
        if (length + row.characters() > chars.length) {
            chars = Arrays.copyOf(chars, (length + row.characters()) / 2 * 3 + 2);
        }
        if (2 * width * (rows + 1) > bounds.length) {
            bounds = Arrays.copyOf(bounds, 4 * width * (rows + 1));
        }
        row.copyInto(chars, length, bounds, 2 * width * rows, width);
        length += row.characters();
        lastLine = row.line();
        rows++;
    }

    int rows() {
        return rows;
    }

    long lastLine() {
        return lastLine;
    }

    long bytes() {
        return 2L * length + 8L * width * rows;
    }

    boolean isMissing(int row, int column) {
        return bounds[2 * (row * width + column)] < 0;
    }

    /** Points the view at a cell that is not missing. */
    Cell cell(int row, int column, Cell view) {
        int at = 2 * (row * width + column);
        return view.at(chars, bounds[at], bounds[at + 1]);
    }
}
