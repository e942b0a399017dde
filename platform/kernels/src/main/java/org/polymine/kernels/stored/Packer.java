package org.polymine.kernels.stored;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes values that an {@link Unpacker} reads in the same order. */
public final class Packer {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    public Packer whole(int value) {
        return add(ByteBuffer.allocate(Integer.BYTES).putInt(value));
    }

    public Packer number(double value) {
        return add(ByteBuffer.allocate(Double.BYTES).putDouble(value));
    }

    public Packer text(String value) {
        byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
        return whole(encoded.length).add(ByteBuffer.wrap(encoded));
    }

    public Packer wholes(int[] values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
        buffer.asIntBuffer().put(values);
        return whole(values.length).add(buffer);
    }

    public Packer numbers(double[] values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length * Double.BYTES);
        buffer.asDoubleBuffer().put(values);
        return whole(values.length).add(buffer);
    }

    public Packer rows(double[][] rows) {
        whole(rows.length);
        for (double[] row : rows) {
            numbers(row);
        }
        return this;
    }

    private Packer add(ByteBuffer buffer) {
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
