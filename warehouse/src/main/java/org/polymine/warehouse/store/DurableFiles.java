package org.polymine.warehouse.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Files that must survive a power cut whole, or not be there at all. */
public final class DurableFiles {
    private DurableFiles() {}

    /** Syncs a file, and renames it within its file system. */
    public static void move(Path from, Path to) throws IOException {
        try (FileChannel content = FileChannel.open(from, StandardOpenOption.WRITE)) {
            content.force(true);
        }
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        // The new name lasts only once its folder is synced, which only POSIX systems allow.
        if (isPosix(to)) {
            try (FileChannel entries =
                    FileChannel.open(requireNonNull(to.toAbsolutePath().getParent()), StandardOpenOption.READ)) {
                entries.force(true);
            }
        }
    }

    /** Whether a path's file system has Unix permissions, and folders that can be synced. */
    public static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    public static String sha256(Path file) throws IOException {
        try (DigestInputStream content =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            content.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(content.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java platform has SHA-256", impossible);
        }
    }
}
