package org.polymine.plugin.knn;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** All that a model stores. The index is built again when it is opened. */
record Memory(int k, boolean byDistance, Cases cases) {
    static final int FORMAT = 1;

    byte[] toBytes() {
        int head = 2 * Integer.BYTES + 1;
        int axisBytes = Integer.BYTES + 1 + 3 * Double.BYTES;
        ByteBuffer bytes =
                ByteBuffer.allocate(head + cases.dimensions() * axisBytes + cases.lines().length * Double.BYTES);
        bytes.putInt(k).put((byte) (byDistance ? 1 : 0)).putInt(cases.dimensions());
        IntStream.range(0, cases.dimensions())
                .mapToObj(cases::axis)
                .forEach(axis -> bytes.putInt(axis.input())
                        .put((byte) (axis.nominal() ? 1 : 0))
                        .putDouble(axis.factor())
                        .putDouble(axis.mean())
                        .putDouble(axis.doubt()));
        bytes.asDoubleBuffer().put(cases.lines());
        return bytes.array();
    }

    static Memory fromBytes(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        int k = bytes.getInt();
        boolean byDistance = bytes.get() == 1;
        List<Axis> axes = new ArrayList<>();
        for (int left = bytes.getInt(); left > 0; left--) {
            axes.add(new Axis(
                    bytes.getInt(), bytes.get() == 1, bytes.getDouble(), bytes.getDouble(), bytes.getDouble()));
        }
        double[] lines = new double[bytes.remaining() / Double.BYTES];
        bytes.asDoubleBuffer().get(lines);
        return new Memory(k, byDistance, new Cases(axes, lines));
    }
}
