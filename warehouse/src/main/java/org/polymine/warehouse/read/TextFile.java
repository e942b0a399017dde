package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/** A file that can be read again and again, as text or bytes, and the name by which the user knows it. */
final class TextFile {
    /** UTF-32LE comes before UTF-16LE, whose mark begins it. */
    private static final List<Map.Entry<String, String>> BYTE_ORDER_MARKS = List.of(
            Map.entry("efbbbf", "UTF-8"),
            Map.entry("fffe0000", "UTF-32LE"),
            Map.entry("0000feff", "UTF-32BE"),
            Map.entry("fffe", "UTF-16LE"),
            Map.entry("feff", "UTF-16BE"));

    private final Path path;
    private final String name;
    private final BasicFileAttributes attributes;
    private final Charset charset;

    /** Makes the text, where the file itself is not text. */
    private final @Nullable Supplier<Reader> transcoder;

    TextFile(Path path, String name, ReadOptions options) {
        this.path = path;
        this.name = name;
        this.transcoder = null;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw refuse(
                        attributes.isDirectory()
                                ? "is a folder, not a file."
                                : "is not an ordinary file. Save it as one first.");
            }
            if (attributes.size() > Limits.FILE_BYTES) {
                throw refuse("is larger than the limit of " + (Limits.FILE_BYTES >> 30)
                        + " GB. Split it, and append the parts.");
            }
            charset = charset(Objects.requireNonNullElse(options.get("encoding"), "UTF-8"));
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private TextFile(TextFile original, Supplier<Reader> transcoder) {
        this.path = original.path;
        this.name = original.name;
        this.attributes = original.attributes;
        this.charset = UTF_8;
        this.transcoder = transcoder;
    }

    TextFile transcoded(Supplier<Reader> text) {
        return new TextFile(this, text);
    }

    boolean isTranscoded() {
        return transcoder != null;
    }

    /** For a format that is read out of order, and so cannot be unpacked on the way. */
    Path unpackedPath() {
        if (isPacked()) {
            throw refuse("is of a kind that is compressed already. Unpack it first.");
        }
        try {
            requireUnchanged();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        return path;
    }

    private boolean isPacked() {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    long unpackedLimit() {
        return Math.min(Limits.FILE_BYTES, Math.max(Limits.UNPACKED_BYTES, attributes.size() * Limits.UNPACKED_RATIO));
    }

    private Charset charset(String unlessMarked) throws IOException {
        try (InputStream in = bytes()) {
            String start = HexFormat.of().formatHex(in.readNBytes(4));
            return Charset.forName(BYTE_ORDER_MARKS.stream()
                    .filter(mark -> start.startsWith(mark.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(unlessMarked));
        }
    }

    Charset charset() {
        return charset;
    }

    /** In lower case, without the dot, and looking past {@code .gz}. */
    String extension() {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
    }

    /** Bytes that are not of the charset arrive as NUL, which no text holds, so the reader can name their line. */
    Reader open() {
        try {
            requireUnchanged();
            return transcoder != null
                    ? transcoder.get()
                    : new InputStreamReader(
                            bytes(),
                            charset.newDecoder()
                                    .onMalformedInput(CodingErrorAction.REPLACE)
                                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                                    .replaceWith("\0"));
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    void requireUnchanged() throws IOException {
        BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
        if (now.size() != attributes.size() || !now.lastModifiedTime().equals(attributes.lastModifiedTime())) {
            throw changed();
        }
    }

    InputStream bytes() throws IOException {
        InputStream in = Files.newInputStream(path);
        if (!isPacked()) {
            return in;
        }
        try {
            return new Unpacked(new GZIPInputStream(new BufferedInputStream(in), 1 << 16));
        } catch (IOException failure) {
            in.close();
            throw failure;
        }
    }

    /** A refusal that goes on from the file's name: "sales.csv is empty." */
    RefusedException refuse(String predicate) {
        return new RefusedException(name + " " + predicate);
    }

    RefusedException refuse(long line, String sentences) {
        return new RefusedException(name + ", line " + line + ": " + sentences);
    }

    RefusedException refuseColumn(String column, String sentences) {
        return new RefusedException(name + ", column " + Phrases.quote(column) + ": " + sentences);
    }

    RefusedException changed() {
        return refuse("changed while it was being read. Try again once it is complete.");
    }

    RefusedException unreadable(IOException failure) {
        String predicate;
        if (failure instanceof NoSuchFileException) {
            predicate = "does not exist.";
        } else if (failure instanceof AccessDeniedException) {
            predicate = "cannot be read: permission is denied.";
        } else if (failure instanceof ZipException || failure instanceof EOFException) {
            predicate = "is not a complete gzip file. Pack or download it again, or drop .gz from its name.";
        } else {
            predicate = "cannot be read: " + failure.getMessage();
        }
        return new RefusedException(name + " " + predicate, failure);
    }

    /** Stops a small file from unpacking without end. */
    private final class Unpacked extends FilterInputStream {
        private final long limit = unpackedLimit();
        private long total;

        Unpacked(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            total += Math.max(0, read);
            if (total > limit) {
                throw refuse("unpacks to more than " + Phrases.number(limit >> 20)
                        + " MB, the limit for a packed file of its size. Unpack it first.");
            }
            return read;
        }
    }
}
