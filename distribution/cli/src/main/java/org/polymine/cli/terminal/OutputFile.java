package org.polymine.cli.terminal;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import org.polymine.api.RefusedException;

/** Writes a user's file so that a failure leaves the old one as it was. */
public record OutputFile(Path path) {
    /** Writes the content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses, before any work is done, a place that cannot be written or that is one of the command's own inputs. */
    public static OutputFile checked(Path path, List<Path> inputs) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new RefusedException(path + " is not a plain file. Name a file to write.");
        }
        Path folder = requireNonNull(path.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new RefusedException(path + " cannot be written: its folder does not exist, or is not writable.");
        }
        for (Path input : inputs) {
            if (Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                throw new RefusedException(path + " is an input, and would be overwritten. Name another file.");
            }
        }
        return new OutputFile(path);
    }

    public void write(Content content) throws IOException {
        Path partial = path.resolveSibling("." + UUID.randomUUID() + ".partial");
        partial.toFile().deleteOnExit();
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
            content.writeTo(out);
        }
        Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
    }
}
