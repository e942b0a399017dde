package org.polymine.warehouse.read;

import java.util.List;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.TableBuffer;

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
        Batches batches = new Batches(source.file(), schema, rows, action);
        ColumnPlan.Decoder decoder = new ColumnPlan.Decoder();
        source.read(
                row -> {
                    TableBuffer batch = batches.current();
                    for (int i = 0; i < plans.length; i++) {
                        if (row.isMissing(plans[i].source())) {
                            batch.column(i).addMissing();
                        } else {
                            decoder.decode(plans[i], labels[i], row.cell(plans[i].source()), batch.column(i));
                        }
                    }
                    batches.endRow(row.characters());
                    return true;
                },
                note -> {});
        batches.finish();
    }
}
