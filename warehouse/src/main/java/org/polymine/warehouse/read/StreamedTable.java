package org.polymine.warehouse.read;

import java.util.List;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.ColumnBuffer;
import org.polymine.warehouse.buffer.TableBuffer;

/** A table too large to keep, which is read from its file each time. */
final class StreamedTable implements Dataset {
    private static final int BATCH_BYTES = 4 << 20;

    private final RowSource source;
    private final ColumnPlan[] plans;
    private final Vocabulary[] labels;
    private final Schema schema;
    private final long rows;

    StreamedTable(RowSource source, List<ColumnPlan> plans, long rows) {
        this.source = source;
        this.plans = plans.toArray(ColumnPlan[]::new);
        this.labels =
                plans.stream().map(plan -> Vocabulary.of(plan.field().labels())).toArray(Vocabulary[]::new);
        this.schema = new Schema(plans.stream().map(ColumnPlan::field).toList());
        this.rows = rows;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public long rowCount() {
        return rows;
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        Decoding decoding = new Decoding(action);
        BlockPass.run(source, plans.length, BlockPass.BLOCK_BYTES, note -> {}, decoding);
        if (decoding.rowsLeft > 0) {
            throw source.file().changed();
        }
    }

    private final class Decoding implements BlockPass.Work {
        private final Consumer<Table> action;
        private TableBuffer batch = new TableBuffer(schema, 0);
        private int batchRows;
        private long batchBytes;
        private long rowsLeft = rows;

        Decoding(Consumer<Table> action) {
            this.action = action;
        }

        @Override
        public void column(RowBlock block, int column, BlockPass.Scanners scanners) {
            ColumnPlan plan = plans[column];
            ColumnBuffer values = batch.column(column);
            for (int row = 0; row < block.rows(); row++) {
                if (block.isMissing(row, plan.source())) {
                    values.addMissing();
                } else {
                    plan.decode(block.cell(row, plan.source(), scanners.view()), labels[column], scanners, values);
                }
            }
        }

        /** Whoever takes the batches, such as the Parquet writer, has a thread too. */
        @Override
        public int busyCores() {
            return 2;
        }

        @Override
        public void done(RowBlock block) {
            rowsLeft -= block.rows();
            if (rowsLeft < 0) {
                throw source.file().changed();
            }
            batchRows += block.rows();
            batchBytes += block.bytes();
            if (batchBytes >= BATCH_BYTES || rowsLeft == 0) {
                Table full = batch.build();
                batch = new TableBuffer(schema, batchRows + block.rows());
                batchRows = 0;
                batchBytes = 0;
                action.accept(full);
            }
        }
    }
}
