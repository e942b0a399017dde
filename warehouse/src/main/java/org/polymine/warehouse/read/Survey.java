package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One pass over all rows of a table. How much memory it may use changes how fast it is, never what it finds. */
final class Survey {
    private static final int CHECK_EVERY_BYTES = 1 << 20;
    private static final int MOST_NAMED = 10;

    private final RowSource source;
    private final long memory;
    private final ColumnSurvey[] columns;
    private final List<String> notes = new ArrayList<>();
    private long rows;
    private long unchecked;
    private long lastLine;
    private boolean lastRowUnlabelled;
    private boolean keepsRows = true;

    /** Reads all rows, spending at most {@code memory} bytes on not having to read them again. */
    Survey(RowSource source, long memory) {
        this.source = source;
        this.memory = memory;
        NumberText number = new NumberText();
        DateText date = new DateText();
        this.columns = source.names().stream()
                .map(name -> new ColumnSurvey(number, date))
                .toArray(ColumnSurvey[]::new);
        source.read(this::add, notes::add);
        for (ColumnSurvey column : columns) {
            column.finish();
        }
    }

    private boolean add(Row row) {
        for (int i = 0; i < columns.length; i++) {
            if (row.isMissing(i)) {
                columns[i].addMissing();
            } else {
                columns[i].add(row.cell(i));
            }
        }
        rows++;
        lastLine = row.line();
        lastRowUnlabelled = row.isMissing(0);
        unchecked += 32L * columns.length + 2L * row.characters();
        if (unchecked > Math.min(memory, CHECK_EVERY_BYTES)) {
            unchecked = 0;
            stopIfInterrupted();
            saveMemory();
        }
        return true;
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private void saveMemory() {
        if (keepsRows && bytes() <= memory) {
            return;
        }
        keepsRows = false;
        for (ColumnSurvey column : columns) {
            column.forgetRows();
            if (column.hasTooManyLabels() || column.seemsMeasured()) {
                column.forgetTexts();
            }
        }
        if (bytes() > Runtime.getRuntime().maxMemory() / 3) {
            throw source.file()
                    .refuse(lastLine, "the labels of the columns fill the memory. Give Java more with -Xmx.");
        }
    }

    private long bytes() {
        return IntStream.range(0, columns.length)
                .mapToLong(i -> columns[i].bytes())
                .sum();
    }

    RowSource source() {
        return source;
    }

    ColumnSurvey column(int index) {
        return columns[index];
    }

    long rows() {
        return rows;
    }

    boolean keepsRows() {
        return keepsRows;
    }

    /** What the source skipped or filled in. */
    List<String> notes() {
        return notes;
    }

    long lastLine() {
        return lastLine;
    }

    /** Whether the last row, and no other, has nothing in the first column. */
    boolean onlyLastRowIsUnlabelled() {
        return lastRowUnlabelled && columns[0].missing() == 1;
    }

    /** Locates the first of the {@code count} cells that match and are no missing marks. */
    String listStrays(int column, long count, Predicate<Cell> stray) {
        return locate(column, Math.min(count, MOST_NAMED), cell -> stray.test(cell) && !MissingMarks.contains(cell))
                + (count > MOST_NAMED ? " and " + Phrases.number(count - MOST_NAMED) + " more" : "");
    }

    /** Reads the file again for the first cells that match, and lists them as "'abc' on line 4, 'x' on line 9". */
    String locate(int column, long most, Predicate<Cell> test) {
        StringJoiner places = new StringJoiner(", ");
        long[] left = {most};
        source.read(
                row -> {
                    if (!row.isMissing(column) && test.test(row.cell(column))) {
                        places.add(Phrases.quote(row.cell(column)) + " on line " + row.line());
                        left[0]--;
                    }
                    return left[0] > 0;
                },
                note -> {});
        return places.toString();
    }

    /** For a large file's column whose texts were not kept. Stops at the first one too many. */
    Vocabulary collectTexts(int position, int most) {
        Vocabulary texts = new Vocabulary();
        source().read(row -> row.isMissing(position) || texts.add(row.cell(position)) < most, note -> {});
        return texts;
    }
}
