package org.polymine.engine.table;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Another dataset's rows, changed a batch at a time as they are read. The change keeps the number of rows. */
public record MappedDataset(Dataset source, Schema schema, Function<Table, List<? extends Column>> change)
        implements Dataset {
    @Override
    public long rowCount() {
        return source.rowCount();
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        source.forEachBatch(batch -> action.accept(new Table(schema, change.apply(batch))));
    }
}
