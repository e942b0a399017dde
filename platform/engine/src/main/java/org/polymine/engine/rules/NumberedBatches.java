package org.polymine.engine.rules;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** Another dataset's rows, changed as they are read by a function that is told how many came before. */
record NumberedBatches(Dataset source, Schema schema, Change change) implements Dataset {
    interface Change {
        List<NamedColumn> apply(Table batch, int first);
    }

    /** The columns are those that the change makes of no rows. */
    static Dataset of(Dataset source, Change change) {
        Table none = new TableBuilder(source.schema()).build();
        return new NumberedBatches(
                source, NamedColumn.toTable(change.apply(none, 0)).schema(), change);
    }

    static void forEach(Dataset source, ObjIntConsumer<Table> action) {
        AtomicInteger before = new AtomicInteger();
        source.forEachBatch(batch -> action.accept(batch, before.getAndAdd(batch.rows())));
    }

    @Override
    public long rowCount() {
        return source.rowCount();
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        forEach(source, (batch, first) -> action.accept(NamedColumn.toTable(change.apply(batch, first))));
    }
}
