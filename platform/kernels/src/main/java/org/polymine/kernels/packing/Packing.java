package org.polymine.kernels.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Derivation;
import org.polymine.api.RefusedException;

/** The bytes of a {@link Derivation}. */
public final class Packing {
    private Packing() {}

    /** Writes what was learned. */
    @FunctionalInterface
    public interface Packer {
        void write(DataOutput out) throws IOException;
    }

    /** Reads it back. */
    @FunctionalInterface
    public interface Unpacker<T> {
        T read(DataInput in) throws IOException;
    }

    public static byte[] pack(Packer packer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            packer.write(new DataOutputStream(bytes));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Refuses another format. */
    public static <T> T unpack(Derivation derivation, int format, Unpacker<T> unpacker) {
        if (derivation.format() != format) {
            throw new RefusedException("This model was made by a newer version of " + derivation.algorithm()
                    + ". Upgrade the plugin, or fit the model again.");
        }
        try {
            return unpacker.read(new DataInputStream(new ByteArrayInputStream(derivation.bytes())));
        } catch (IOException damaged) {
            throw new RefusedException(
                    "What " + derivation.algorithm() + " stored in this model is damaged. Fit the model again.",
                    damaged);
        }
    }

    /** Of any length, which {@link DataOutput#writeUTF} does not allow. */
    public static void writeTexts(DataOutput out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            byte[] bytes = text.getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    public static List<String> readTexts(DataInput in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            texts.add(new String(bytes, UTF_8));
        }
        return texts;
    }

    public static void writeNumbers(DataOutput out, double[] numbers) throws IOException {
        out.writeInt(numbers.length);
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }

    public static double[] readNumbers(DataInput in) throws IOException {
        double[] numbers = new double[in.readInt()];
        for (int at = 0; at < numbers.length; at++) {
            numbers[at] = in.readDouble();
        }
        return numbers;
    }
}
