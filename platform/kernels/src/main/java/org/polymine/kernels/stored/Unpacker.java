package org.polymine.kernels.stored;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Derivation;
import org.polymine.api.RefusedException;

/** Reads what a {@link Packer} wrote. */
public final class Unpacker {
    private final ByteBuffer bytes;

    /** Refuses a derivation of any other format. */
    public Unpacker(Derivation derivation, int format) {
        if (derivation.format() != format) {
            throw new RefusedException("This " + derivation.algorithm()
                    + " model was stored by a later version of the plugin. Install that version, or mine again.");
        }
        bytes = ByteBuffer.wrap(derivation.bytes());
    }

    public int whole() {
        return bytes.getInt();
    }

    public double number() {
        return bytes.getDouble();
    }

    public String text() {
        byte[] encoded = new byte[whole()];
        bytes.get(encoded);
        return new String(encoded, StandardCharsets.UTF_8);
    }

    public int[] wholes() {
        int[] values = new int[whole()];
        Arrays.setAll(values, index -> whole());
        return values;
    }

    public double[] numbers() {
        double[] values = new double[whole()];
        Arrays.setAll(values, index -> number());
        return values;
    }

    public double[][] rows() {
        double[][] rows = new double[whole()][];
        Arrays.setAll(rows, index -> numbers());
        return rows;
    }

    public List<String> texts() {
        return IntStream.range(0, whole()).mapToObj(index -> text()).toList();
    }
}
