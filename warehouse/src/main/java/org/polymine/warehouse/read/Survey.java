package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One pass over all rows of a table. How much memory it may use changes how fast it is, never what it finds. */
final class Survey implements BlockPass.Work {

    private static final int MOST_NAMED = 10;

    private final RowSource source;
    private final long memory;
    private final BlockPass.Scanners scanners = new BlockPass.Scanners();
    private final ColumnSurvey[] columns;
    private final List<String> notes = new ArrayList<>();
    private long rows;

    private long lastLine;
    private boolean lastRowUnlabelled;
    private boolean keepsRows = true;

    /** Reads all rows, spending at most {@code memory} bytes on not having to read them again. */
    Survey(RowSource source, long memory) {
        this.source = source;
        this.memory = memory;
        this.columns = source.names().stream().map(name -> new ColumnSurvey()).toArray(ColumnSurvey[]::new);
        BlockPass.run(source, columns.length, Math.min(memory, BlockPass.BLOCK_BYTES), notes::add, this);
        for (ColumnSurvey column : columns) {
            column.finish(scanners);
        }
    }

    @Override
    public void column(RowBlock block, int column, BlockPass.Scanners threadsOwn) {
        ColumnSurvey survey = columns[column];
        for (int row = 0; row < block.rows(); row++) {
            if (block.isMissing(row, column)) {
                survey.addMissing();
            } else {
                survey.add(block.cell(row, column, threadsOwn.view()), threadsOwn);
            }
        }
    }

    @Override
    public void done(RowBlock block) {
        rows += block.rows();
        lastLine = block.lastLine();
        lastRowUnlabelled = columns.length > 0 && block.isMissing(block.rows() - 1, 0);
        saveMemory();
    }

    private void saveMemory() {
        if (keepsRows && bytes() <= memory) {
            return;
        }
        keepsRows = false;
        for (ColumnSurvey column : columns) {
            column.forgetRows();
            if (column.hasTooManyLabels() || column.seemsMeasured()) {
                column.forgetTexts(scanners);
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
