package org.polymine.warehouse.read;

import java.util.List;
import java.util.stream.IntStream;

/** Tells a header from a first row of data. */
final class Heading {
    private final TextFile file;
    private final List<Row> rows;

    Heading(TextFile file, Sample sample) {
        this.file = file;
        this.rows = sample.rows();
    }

    /** Whether a cell is a number or a date, as names seldom are. */
    static boolean isValue(Cell cell) {
        NumberText number = new NumberText();
        return number.scan(cell, '.') || number.scan(cell, ',') || new DateText().scan(cell);
    }

    static boolean hasValue(Row row) {
        return IntStream.range(0, row.usedWidth()).anyMatch(column -> isValue(row.cell(column)));
    }

    /** Whether a row has a word, and not a missing mark, above a column of values. */
    boolean namesValues(int index) {
        Row row = rows.get(index);
        return IntStream.range(0, row.usedWidth())
                .anyMatch(column -> !row.isMissing(column)
                        && !MissingMarks.contains(row.cell(column))
                        && !isValue(row.cell(column))
                        && holdsValues(index + 1, column));
    }

    /** Whether the sample's row at this index holds names. */
    boolean isHeader(int index, Findings findings) {
        Row first = rows.get(index);
        if (namesValues(index) || (index + 1 == rows.size() && !hasValue(first))) {
            return true;
        }
        int[] values = IntStream.range(0, first.usedWidth())
                .filter(column -> isValue(first.cell(column)))
                .toArray();
        boolean header = values.length == 0 ? !wordsRecur(index, findings) : areNumberedNames(index, values);
        if (!header) {
            findings.note("Line " + first.line() + " looks like data, so the columns are named by number."
                    + " Give --header true if it holds their names.");
        } else if (values.length > 0) {
            findings.note("Line " + first.line() + " was read as the column names. Give --header false if it is data.");
        }
        return header;
    }

    private boolean wordsRecur(int index, Findings findings) {
        Row first = rows.get(index);
        List<Row> others = rows.stream()
                .skip(index + 1)
                .filter(row -> !row.texts().equals(first.texts()))
                .toList();
        int recurring = 0;
        int sentences = 0;
        for (int column = 0; column < first.usedWidth(); column++) {
            int at = column;
            String name = first.text(column);
            if (!name.isEmpty() && others.stream().anyMatch(row -> name.contentEquals(row.cell(at)))) {
                recurring++;
            } else if (name.length() > 60
                    || (isProse(name)
                            && 2
                                            * others.stream()
                                                    .filter(row -> isProse(row.text(at)))
                                                    .count()
                                    > others.size())) {
                sentences++;
            }
        }
        boolean data = recurring > 0 && recurring + sentences == first.filled();
        if (recurring > 0 && !data) {
            findings.note("Line " + first.line() + " was read as the column names, though some recur as values."
                    + " Give --header false if it is data, or --layout baskets if each line is a basket.");
        }
        return data;
    }

    private static boolean isProse(String text) {
        return text.chars().filter(character -> character == ' ').count() >= 3;
    }

    /** Years, dates and running numbers can name columns too. */
    private boolean areNumberedNames(int index, int[] values) {
        Row first = rows.get(index);
        if (index + 1 < rows.size()) {
            if (IntStream.of(values)
                            .allMatch(column -> isPeriod(first.cell(column)) && !startsWithPeriod(index + 1, column))
                    || IntStream.of(values).noneMatch(column -> holdsValues(index + 1, column))) {
                return true;
            }
        }
        int start = first.text(values[0]).equals("0") ? 0 : 1;
        boolean running = (values.length >= 3 || (start == 0 && first.cell(0).isEmpty()))
                && IntStream.range(0, values.length)
                        .allMatch(i -> first.text(values[i]).equals(Integer.toString(start + i)));
        if (running && !first.cell(0).isEmpty()) {
            throw file.refuse(
                    first.line(),
                    "the numbers " + start + ", " + (start + 1) + ", " + (start + 2)
                            + " could be column names or data. Give --header true or --header false.");
        }
        return running;
    }

    private static boolean isPeriod(Cell cell) {
        return cell.toString().matches("(19|20)[0-9][0-9]") || new DateText().scan(cell);
    }

    /** Whether a column's first few values are mostly years or dates, or whole numbers that could be. */
    private boolean startsWithPeriod(int from, int column) {
        return rows.stream().skip(from).limit(20).anyMatch(row -> isPeriod(row.cell(column)))
                && rows.stream()
                        .skip(from)
                        .limit(20)
                        .allMatch(row -> row.isMissing(column)
                                || isPeriod(row.cell(column))
                                || row.text(column).matches("[12][0-9]{3}"));
    }

    private boolean holdsValues(int from, int column) {
        int balance = 0;
        for (Row row : rows.subList(from, Math.min(rows.size(), from + 30))) {
            if (!row.isMissing(column) && !MissingMarks.contains(row.cell(column))) {
                balance += isValue(row.cell(column)) ? 1 : -1;
            }
        }
        return balance > 0;
    }
}
