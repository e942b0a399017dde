package org.polymine.plugin.som;

/** A rectangle of cells, numbered from 0 line by line. */
record Lattice(int width, int height) {
    int size() {
        return width * height;
    }

    int x(int cell) {
        return cell % width;
    }

    int y(int cell) {
        return cell / width;
    }

    /** Whether two cells are the same, or share a side or a corner. */
    boolean touch(int one, int other) {
        return Math.abs(x(one) - x(other)) <= 1 && Math.abs(y(one) - y(other)) <= 1;
    }
}
