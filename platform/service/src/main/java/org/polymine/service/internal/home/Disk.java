package org.polymine.service.internal.home;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.work.Failures;
import org.polymine.service.NoRoomException;
import org.polymine.service.backup.DiskReserve;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps room for the metadata on a home's disk. Polymine's own bulk writes stop at the reserve. Against other programs a
 * server holds a file of no content, and gives it up piece by piece when the metadata finds the disk full.
 */
public final class Disk implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Disk.class);
    private static final int CUSHION_BYTES = 16 << 20;
    private static final int PIECE_BYTES = 4 << 20;

    /** Derby's log grows by a megabyte at a time. */
    private static final int LEAST_FOR_METADATA = 2 << 20;

    private static final int MILLIS_BETWEEN_LOOKS = 200;

    private final Folders folders;
    private final DiskReserve reserve;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "polymine-disk"));
    private boolean wasShort;

    Disk(Folders folders, DiskReserve reserve) {
        this.folders = folders;
        this.reserve = reserve;
    }

    public DiskReserve reserve() {
        return reserve;
    }

    private File cushion() {
        return folders.home().resolve("reserved-space").toFile();
    }

    /** At the last moment, since the program that fills the disk would take this too. */
    void spareMetadata() {
        if (reserve.free() < LEAST_FOR_METADATA && cushion().length() > 0) {
            shrinkCushion();
        }
    }

    private synchronized void shrinkCushion() {
        try (RandomAccessFile file = new RandomAccessFile(cushion(), "rw")) {
            if (reserve.free() < LEAST_FOR_METADATA) {
                file.setLength(Math.max(0, file.length() - PIECE_BYTES));
            }
        } catch (IOException failure) {
            LOG.warn("{} could not be given up: {}", cushion(), failure.toString());
        }
    }

    /** Of random bytes, which no file system can compress. */
    private synchronized void growCushion() throws IOException {
        byte[] piece = new byte[PIECE_BYTES / 16];
        new Random().nextBytes(piece);
        try (RandomAccessFile file = new RandomAccessFile(cushion(), "rw")) {
            for (file.seek(file.length()); file.length() < CUSHION_BYTES; ) {
                file.write(piece);
            }
        }
    }

    /**
     * For a server.
     *
     * @param stopWriters called while half of the reserve is gone, since a worker's writes cannot be refused one by one
     * @param resume called when there is room again
     */
    @SuppressWarnings("FutureReturnValueIgnored") // look logs its own failures
    public void watch(Runnable stopWriters, Runnable resume) {
        watcher.scheduleWithFixedDelay(() -> look(stopWriters, resume), 0, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
    }

    private void look(Runnable stopWriters, Runnable resume) {
        try {
            if (reserve.free() < reserve.bytes() / 2) {
                stopWriters.run();
                if (!wasShort) {
                    LOG.warn(
                            "The disk of {} is nearly full. Imports and runs fail until there is room.",
                            folders.home());
                }
                wasShort = true;
            } else if (wasShort && reserve.hasRoomFor(0)) {
                wasShort = false;
                resume.run();
            }
            if (cushion().length() < CUSHION_BYTES && reserve.hasRoomFor(2L * CUSHION_BYTES)) {
                growCushion();
            }
        } catch (IOException | RuntimeException failure) {
            LOG.debug("The disk could not be attended to", failure);
        }
    }

    /** The failure, or a plain refusal where a full disk is behind it. */
    public RuntimeException explain(RuntimeException failure) {
        boolean ofStorage = !(failure instanceof RefusedException)
                && Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                        .anyMatch(cause -> cause instanceof IOException || cause instanceof SQLException);
        return Failures.isDiskFull(failure) || (ofStorage && !reserve.hasRoomFor(0)) ? reserve.refusal() : failure;
    }

    /** Copies a user's file into the scratch folder, and leaves nothing where that fails. */
    public Path receive(InputStream content, String fileName, long maxBytes) {
        Path file = folders.newScratchPath();
        try (OutputStream out = reserve.guard(Files.newOutputStream(file))) {
            copy(content, out, maxBytes);
            return file;
        } catch (IOException | RuntimeException failure) {
            Folders.delete(file);
            if (failure instanceof NoRoomException || Failures.isDiskFull(failure)) {
                drain(content, maxBytes);
                throw reserve.refusal();
            }
            throw new RefusedException(fileName + " could not be received: " + failure.getMessage() + ".", failure);
        }
    }

    /** A client reads no answer until it has sent all. */
    private static void drain(InputStream content, long maxBytes) {
        try {
            copy(content, OutputStream.nullOutputStream(), maxBytes);
        } catch (IOException gone) {
            LOG.debug("The rest of a refused upload was not read", gone);
        }
    }

    private static void copy(InputStream content, OutputStream out, long maxBytes) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
            total += read;
            if (total > maxBytes) {
                throw new IOException("it is larger than the limit of " + (maxBytes >> 20) + " MB");
            }
            out.write(buffer, 0, read);
        }
    }

    @Override
    public void close() {
        watcher.shutdown();
    }
}
