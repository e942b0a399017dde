package org.polymine.warehouse.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBWritableVector;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/**
 * The rows of a table function, through which DuckDB pulls the batches that another thread offers. It is several times faster than
 * the appender and stages nothing. Labels travel as their positions, counted from 1, and a set of items as the text
 * {@code 3,1,7}, because such functions cannot return lists.
 */
final class BatchFeed {
    private static final Table END = new Table(Schema.of(), List.of());
    private static final int LONGEST_CODE = 11;

    private final List<Field> fields;
    private final BlockingQueue<Table> queue = new LinkedBlockingQueue<>();

    /** In kilobytes. While DuckDB encodes a row group it takes nothing, and the reader should not have to wait for that. */
    private final int capacity = (int) Math.min(48 << 10, (Runtime.getRuntime().maxMemory() / 16) >> 10);

    private final Semaphore room = new Semaphore(capacity);
    private volatile boolean abandoned;
    private Table batch = END;
    private int nextRow;
    private boolean ended;
    private byte[] digits = {};

    BatchFeed(Schema schema) {
        this.fields = schema.fields();
    }

    /** Returns false if DuckDB has not made room within a moment. */
    boolean offer(Table rows) throws InterruptedException {
        return room.tryAcquire(kilobytes(rows), 50, TimeUnit.MILLISECONDS) && queue.add(rows);
    }

    private int kilobytes(Table rows) {
        long bytes = 8L * rows.rows() * rows.columns().size();
        for (Column column : rows.columns()) {
            if (column instanceof Column.Items sets) {
                bytes += 4L * sets.start(rows.rows());
            } else if (column instanceof Column.Text texts) {
                for (int row = 0; row < rows.rows(); row++) {
                    bytes += 40 + 2L * requireNonNullElse(texts.get(row), "").length();
                }
            }
        }
        return (int) Math.min(capacity, 1 + (bytes >> 10));
    }

    /** The batch to offer after the last. */
    static Table end() {
        return END;
    }

    /** Makes the query that reads this feed fail, if it still runs. */
    void abandon() {
        abandoned = true;
        queue.clear();
        queue.add(END);
    }

    Object bind(DuckDBTableFunctionBindInfo info) {
        for (int i = 0; i < fields.size(); i++) {
            info.addResultColumn(
                    Sql.column(i),
                    switch (fields.get(i).type()) {
                        case NUMERIC -> DuckDBColumnType.DOUBLE;
                        case WHOLE, DATE, TIMESTAMP, NOMINAL -> DuckDBColumnType.BIGINT;
                        case TEXT, ITEMS -> DuckDBColumnType.VARCHAR;
                    });
        }
        return fields;
    }

    /** Fills a chunk, and returns its number of rows, which is 0 at the end. */
    long next(DuckDBDataChunkWriter chunk) throws InterruptedException {
        while (nextRow == batch.rows() && !ended) {
            batch = queue.take();
            room.release(kilobytes(batch));
            nextRow = 0;
            ended = batch.equals(END);
        }
        if (abandoned) {
            throw new CancellationException();
        }
        int rows = (int) Math.min(chunk.capacity(), batch.rows() - nextRow);
        for (int i = 0; i < batch.columns().size(); i++) {
            fill(chunk.vector(i), batch.columns().get(i), rows);
        }
        nextRow += rows;
        return rows;
    }

    private void fill(DuckDBWritableVector vector, Column column, int rows) {
        if (column instanceof Column.Numeric numbers) {
            for (int i = 0; i < rows; i++) {
                vector.setDouble(i, numbers.number(nextRow + i));
            }
        } else if (column instanceof Column.Whole wholes) {
            for (int i = 0; i < rows; i++) {
                vector.setLong(i, wholes.isMissing(nextRow + i) ? 0 : wholes.get(nextRow + i));
            }
        } else if (column instanceof Column.Nominal labels) {
            for (int i = 0; i < rows; i++) {
                vector.setLong(i, labels.code(nextRow + i) + 1L);
            }
        } else {
            byte[][] texts = new byte[rows][];
            Arrays.setAll(texts, i -> bytes(column, nextRow + i));
            vector.setStringUtf8Batch(0, texts);
        }
        for (int i = 0; i < rows; i++) {
            if (column.isMissing(nextRow + i)) {
                vector.setNull(i);
            }
        }
    }

    private byte[] bytes(Column column, int row) {
        if (column instanceof Column.Items sets) {
            return positions(sets, row);
        }
        String text = ((Column.Text) column).get(row);
        return text == null ? new byte[0] : text.getBytes(UTF_8);
    }

    private byte[] positions(Column.Items sets, int row) {
        int room = (sets.end(row) - sets.start(row)) * LONGEST_CODE;
        if (digits.length < room) {
            digits = new byte[room];
        }
        int from = room;
        for (int item = sets.end(row) - 1; item >= sets.start(row); item--) {
            for (int rest = sets.code(item) + 1; rest > 0; rest /= 10) {
                digits[--from] = (byte) ('0' + rest % 10);
            }
            if (item > sets.start(row)) {
                digits[--from] = ',';
            }
        }
        return Arrays.copyOfRange(digits, from, room);
    }
}
