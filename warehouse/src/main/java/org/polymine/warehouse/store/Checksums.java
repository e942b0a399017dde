package org.polymine.warehouse.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.polymine.api.RefusedException;

/** Checks stored files against their hashes: a flipped bit in Parquet usually changes data without any error. */
final class Checksums {
    private static final int REMEMBERED_FILES = 10_000;

    private record Checked(Path path, String sha256, long size, FileTime modified) {}

    private final Set<Checked> checked = ConcurrentHashMap.newKeySet();

    static RefusedException damaged(DataFile file, String symptom) {
        return new RefusedException("The data file " + file.name() + " is damaged: " + symptom
                + ". Restore it from a backup, or make the table again.");
    }

    void verify(Path folder, DataFile file) {
        verify(folder, file, false);
    }

    private void verify(Path folder, DataFile file, boolean trustEarlier) {
        Path path = folder.resolve(file.name());
        // Names can come from a result file that somebody else made.
        if (!file.name().equals(String.valueOf(path.getFileName()))) {
            throw damaged(file, "its name leads out of its folder");
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            Checked state = new Checked(path, file.sha256(), attributes.size(), attributes.lastModifiedTime());
            if (trustEarlier && checked.contains(state)) {
                return;
            }
            if (!DurableFiles.sha256(path).equals(file.sha256())) {
                checked.remove(state);
                throw damaged(file, "its SHA-256 is not the one recorded");
            }
            remember(state);
        } catch (NoSuchFileException missing) {
            throw damaged(file, "it is missing");
        } catch (IOException failure) {
            throw new RefusedException("The data file " + file.name() + " cannot be read: " + failure, failure);
        }
    }

    /** For a file whose hash has just been taken. */
    void trust(Path path, String sha256) throws IOException {
        remember(new Checked(path, sha256, Files.size(path), Files.getLastModifiedTime(path)));
    }

    private void remember(Checked state) {
        if (checked.size() >= REMEMBERED_FILES) {
            checked.clear();
        }
        checked.add(state);
    }

    /** Like {@link #verify}, but does not read a file again while its size and time of change stay the same. */
    void verifyOnce(Path folder, DataFile file) {
        verify(folder, file, true);
    }
}
