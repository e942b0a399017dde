package org.polymine.engine.work;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.engine.table.TableBuilder;

/** Holds a method's large output, packed at a byte or two for each item and count, until it is printed or stored. */
final class Spool implements TableWriter {
    private static final int BATCH_ROWS = 16_384;

    private final Schema schema;
    private final FieldType[] types;
    private final BlockStore store;
    private final Map<Integer, RowEncoder> sections = new TreeMap<>();

    Spool(Schema schema, BlockStore store) {
        this.schema = schema;
        this.types = schema.fields().stream().map(Field::type).toArray(FieldType[]::new);
        this.store = store;
    }

    @Override
    public synchronized Section section(int number) {
        RowEncoder section = new RowEncoder(types, store);
        if (sections.putIfAbsent(number, section) != null) {
            throw new IllegalStateException("Section " + number + " has been opened before");
        }
        return section;
    }

    @Override
    public synchronized Dataset finish() {
        List<Supplier<ByteBuffer>> blocks = sections.values().stream()
                .flatMap(section -> section.blocks().stream())
                .toList();
        return new Rows(
                schema, sections.values().stream().mapToLong(RowEncoder::rows).sum(), blocks);
    }

    private record Rows(Schema schema, long rowCount, List<Supplier<ByteBuffer>> blocks) implements Dataset {
        @Override
        public void forEachBatch(Consumer<Table> action) {
            RowDecoder decoder = new RowDecoder(schema);
            TableBuilder batch = new TableBuilder(schema);
            for (Supplier<ByteBuffer> block : blocks) {
                decoder.decode(block.get(), batch);
                if (batch.rows() >= BATCH_ROWS) {
                    action.accept(batch.build());
                    batch = new TableBuilder(schema);
                }
            }
            if (batch.rows() > 0) {
                action.accept(batch.build());
            }
        }
    }
}
