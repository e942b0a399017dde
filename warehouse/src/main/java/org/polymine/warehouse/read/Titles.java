package org.polymine.warehouse.read;

import java.util.List;

/** Finds the titles, comments and export details above a table. */
final class Titles {
    private static final int MOST_TITLES = 40;

    private final TextFile file;
    private final Sample sample;
    private final Heading heading;
    private final List<Row> rows;
    private final int width;

    Titles(TextFile file, Sample sample) {
        this.file = file;
        this.sample = sample;
        this.heading = new Heading(file, sample);
        this.rows = sample.rows();
        int size = sample.commonSize();
        this.width = rows.stream()
                .filter(row -> row.size() == size)
                .mapToInt(Row::usedWidth)
                .max()
                .orElse(1);
    }

    /** How many of the sample's rows stand above the table. */
    int count() {
        int titles = 0;
        while (titles < Math.min(MOST_TITLES, rows.size() - 1) && isTitle(titles)) {
            titles++;
        }
        for (int below = titles + 1; below < Math.min(rows.size(), MOST_TITLES); below++) {
            if (sample.afterBlank().get(below)) {
                return isOtherHeader(below, titles) ? chooseHeader(titles, below) : titles;
            }
        }
        return titles;
    }

    private boolean isOtherHeader(int index, int first) {
        Row row = rows.get(index);
        return row.filled() >= width
                && !Heading.hasValue(row)
                && heading.namesValues(index)
                && !row.texts().equals(rows.get(first).texts());
    }

    /** Export details as wide as the table cannot be told from a small table with another below it. */
    private int chooseHeader(int first, int second) {
        if (second == first + 1) {
            return second;
        }
        long line = rows.get(second).line();
        throw file.refuse(
                line,
                "this looks like a header, and so does line " + rows.get(first).line() + ". Give --skip-lines "
                        + (line - 1) + " if the table starts here, or --skip-lines "
                        + (rows.get(first).line() - 1) + " if it starts there.");
    }

    private boolean isTitle(int index) {
        Row row = rows.get(index);
        if (row.text(0).startsWith("#") && row.size() != sample.commonSize()) {
            return true;
        }
        if (row.filled() == 1 && row.usedWidth() < width) {
            boolean padded = row.size() > 1;
            return padded
                    ? (width > 2 && !Heading.hasValue(rows.get(index + 1))) || isAboveHeader(index)
                    : isTableBelow(index);
        }
        return isAboveHeader(index);
    }

    /** A lone cell is a title only if the rows below agree on their size, as baskets and loose text do not. */
    private boolean isTableBelow(int index) {
        int size = sample.commonSize();
        List<Row> below =
                rows.stream().skip(index).dropWhile(row -> row.size() != size).toList();
        return 2 * below.stream().filter(row -> row.size() == size).count() > below.size();
    }

    /** Whether a fuller row of names follows, set off by a blank row or standing right above values. */
    private boolean isAboveHeader(int index) {
        for (int below = index + 1; below < Math.min(rows.size(), MOST_TITLES); below++) {
            Row row = rows.get(below);
            boolean aboveValues = below + 1 < rows.size() && Heading.hasValue(rows.get(below + 1));
            boolean setOff = sample.afterBlank().get(below);
            if (row.usedWidth() >= width && row.filled() > rows.get(index).filled()) {
                boolean names =
                        !Heading.hasValue(row) || (setOff && rows.get(index).filled() == 1);
                return names && (setOff || (aboveValues && heading.namesValues(below)));
            }
        }
        return false;
    }
}
