package org.polymine.kernels.stored;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;

/** Writes values that an {@link Unpacker} reads in the same order. */
public final class Packer {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    public Packer whole(int value) {
        return add(Integer.BYTES, buffer -> buffer.putInt(value));
    }

    public Packer number(double value) {
        return add(Double.BYTES, buffer -> buffer.putDouble(value));
    }

    public Packer text(String value) {
        byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
        return whole(encoded.length).add(encoded.length, buffer -> buffer.put(encoded));
    }

    public Packer wholes(int[] values) {
        return whole(values.length)
                .add(
                        values.length * Integer.BYTES,
                        buffer -> buffer.asIntBuffer().put(values));
    }

    public Packer numbers(double[] values) {
        return whole(values.length)
                .add(
                        values.length * Double.BYTES,
                        buffer -> buffer.asDoubleBuffer().put(values));
    }

    public Packer rows(double[][] rows) {
        whole(rows.length);
        for (double[] row : rows) {
            numbers(row);
        }
        return this;
    }

    private Packer add(int length, Consumer<ByteBuffer> fill) {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        fill.accept(buffer);
        bytes.writeBytes(buffer.array());
        return this;
    }

    public byte[] bytes() {
        return bytes.toByteArray();
    }

    public Packer texts(List<String> values) {
        whole(values.size());
        values.forEach(this::text);
        return this;
    }
}
