package org.polymine.warehouse.read;

import java.util.List;
import java.util.function.Consumer;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.ColumnBuffer;

/** A table too large to keep, which is read from its file each time. */
final class StreamedTable implements Dataset {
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
        private final Column[] decoded = new Column[plans.length];
        private long rowsLeft = rows;

        Decoding(Consumer<Table> action) {
            this.action = action;
        }

        @Override
        public void column(RowBlock block, int column, BlockPass.Scanners scanners) {
            ColumnPlan plan = plans[column];
            ColumnBuffer values = new ColumnBuffer(plan.field().type(), block.rows());
            for (int row = 0; row < block.rows(); row++) {
                if (block.isMissing(row, plan.source())) {
                    values.addMissing();
                } else {
                    plan.decode(block.cell(row, plan.source(), scanners.view()), labels[column], scanners, values);
                }
            }
            decoded[column] = values.build();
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
            action.accept(new Table(schema, List.of(decoded)));
        }
    }
}
