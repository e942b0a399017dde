package org.polymine.engine.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.engine.table.TableBuilder;

/** Unpacks the blocks of a {@link RowEncoder}. */
final class RowDecoder {
    private final FieldType[] types;
    private int[] codes = new int[16];

    RowDecoder(Schema schema) {
        this.types = schema.fields().stream().map(Field::type).toArray(FieldType[]::new);
    }

    void decode(ByteBuffer block, TableBuilder into) {
        while (block.hasRemaining()) {
            for (FieldType type : types) {
                long value = next(block);
                switch (type) {
                    case NUMERIC -> into.number(Double.longBitsToDouble(Long.reverse(value)));
                    case WHOLE, DATE, TIMESTAMP -> into.whole(value);
                    case NOMINAL -> into.code((int) value - 1);
                    case TEXT -> into.text(value == 0 ? null : text(block, (int) value - 1));
                    case ITEMS -> into.items(items(block, (int) value), (int) value);
                }
            }
            into.endRow();
        }
    }

    private static String text(ByteBuffer block, int length) {
        byte[] encoded = new byte[length];
        block.get(encoded);
        return new String(encoded, UTF_8);
    }

    private int[] items(ByteBuffer block, int length) {
        if (length > codes.length) {
            codes = new int[length];
        }
        for (int i = 0; i < length; i++) {
            codes[i] = (int) next(block);
        }
        return codes;
    }

    private static long next(ByteBuffer block) {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = block.get();
            value |= (long) (part & 0x7F) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }
}
