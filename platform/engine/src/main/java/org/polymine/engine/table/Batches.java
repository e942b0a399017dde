package org.polymine.engine.table;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.engine.work.RunContext;

/** Moves rows into a run's scratch space. */
public final class Batches {
    private Batches() {}

    /** What a change makes of each batch, which may have any number of rows. A table in memory stays there. */
    public static Dataset map(Dataset rows, Schema schema, RunContext context, UnaryOperator<Table> change) {
        return rows instanceof Table table
                ? change.apply(table)
                : collect(schema, context, sink -> rows.forEachBatch(batch -> sink.accept(change.apply(batch))));
    }

    /** The tables that a source hands to the sink that it is given. */
    public static Dataset collect(Schema schema, RunContext context, Consumer<Consumer<Table>> source) {
        TableWriter writer = context.write(schema);
        try (TableWriter.Section section = writer.section(0)) {
            source.accept(batch -> {
                context.checkCancelled();
                for (int row = 0; row < batch.rows(); row++) {
                    copy(batch, row, section);
                }
            });
        }
        return writer.finish();
    }

    public static void copy(Table rows, int row, TableWriter.Section into) {
        for (Column column : rows.columns()) {
            copy(column, row, into);
        }
        into.endRow();
    }

    /** One cell. */
    public static void copy(Column column, int row, TableWriter.Section into) {
        if (column instanceof Column.Numeric numbers) {
            into.number(numbers.number(row));
        } else if (column instanceof Column.Whole wholes) {
            into.whole(wholes.get(row));
        } else if (column instanceof Column.Nominal categories) {
            into.code(categories.code(row));
        } else if (column instanceof Column.Text text) {
            into.text(text.get(row));
        } else {
            int[] codes = ((Column.Items) column).get(row);
            into.items(codes, codes.length);
        }
    }
}
