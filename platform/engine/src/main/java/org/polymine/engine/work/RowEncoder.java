package org.polymine.engine.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.api.TableWriter;

/** Packs one section's rows into blocks, with whole numbers at seven bits a byte. {@link RowDecoder} reads them. */
final class RowEncoder implements TableWriter.Section {
    private static final int BLOCK_BYTES = 128 << 10;
    private static final int MAX_NUMBER_BYTES = 10;

    private final FieldType[] types;
    private final BlockStore store;
    private final List<Supplier<ByteBuffer>> blocks = new ArrayList<>(1);
    private byte[] bytes = new byte[128];
    private int size;
    private int column;
    private long rows;
    private volatile boolean closed;

    RowEncoder(FieldType[] types, BlockStore store) {
        this.types = types;
        this.store = store;
    }

    @Override
    public RowEncoder number(double value) {
        expect(nextType() == FieldType.NUMERIC, MAX_NUMBER_BYTES);
        // Round numbers end in zero bits, which take no room once they lead.
        put(Long.reverse(Double.doubleToRawLongBits(value)));
        return this;
    }

    @Override
    public RowEncoder whole(long value) {
        FieldType type = nextType();
        expect(type != FieldType.NUMERIC && type.isQuantity(), MAX_NUMBER_BYTES);
        put(value);
        return this;
    }

    @Override
    public RowEncoder code(int code) {
        expect(nextType() == FieldType.NOMINAL, MAX_NUMBER_BYTES);
        put(code + 1L);
        return this;
    }

    @Override
    public RowEncoder text(@Nullable String value) {
        byte[] encoded = value == null ? new byte[0] : value.getBytes(UTF_8);
        expect(nextType() == FieldType.TEXT, MAX_NUMBER_BYTES + encoded.length);
        put(value == null ? 0 : encoded.length + 1L);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
        return this;
    }

    @Override
    public RowEncoder items(int[] codes, int length) {
        expect(nextType() == FieldType.ITEMS, MAX_NUMBER_BYTES * (length + 1));
        put(length);
        for (int i = 0; i < length; i++) {
            put(codes[i]);
        }
        return this;
    }

    @Override
    public void endRow() {
        if (column != types.length) {
            throw new IllegalStateException("A row has " + column + " cells for " + types.length + " columns");
        }
        column = 0;
        rows++;
        if (size >= BLOCK_BYTES) {
            flush();
        }
    }

    @Override
    public void close() {
        flush();
        bytes = new byte[0];
        closed = true;
    }

    List<Supplier<ByteBuffer>> blocks() {
        if (!closed || column != 0) {
            throw new IllegalStateException(
                    "Every row must be ended, and every section closed, before the table is finished");
        }
        return blocks;
    }

    long rows() {
        return rows;
    }

    private FieldType nextType() {
        if (column == types.length) {
            throw new IllegalStateException("A row has more cells than its " + types.length + " columns");
        }
        return types[column++];
    }

    private void expect(boolean rightType, int room) {
        if (!rightType) {
            throw new IllegalStateException("Cell " + column + " must be of type " + types[column - 1].id());
        }
        if (size + room > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + room, bytes.length * 2));
        }
    }

    private void put(long value) {
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
    }

    private void flush() {
        if (size > 0) {
            blocks.add(store.put(bytes, size));
            size = 0;
        }
    }
}
