package org.polymine.service.internal.backup;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.backup.BackupInfo;
import org.polymine.service.backup.Damage;

/**
 * The last entry of a backup, which lists all the others. Its names are part of the stored format.
 *
 * @param schema of the metadata
 */
record Manifest(int format, int schema, String version, Instant taken, List<Item> files, List<Damage> skipped) {
    static final String NAME = "polymine-backup.json";
    static final int FORMAT = 1;

    /** {@code path} is the entry's name, and the file's place in a home. */
    record Item(String path, long bytes, String sha256) {
        Item {
            requireNonNull(path, "path");
            requireNonNull(sha256, "sha256");
        }
    }

    /** What every later format keeps. */
    record Versions(int format, int schema, @Nullable String version) {}

    Manifest {
        requireNonNull(version, "version");
        requireNonNull(taken, "taken");
        files = List.copyOf(files);
        skipped = List.copyOf(skipped);
    }

    BackupInfo info() {
        return new BackupInfo(
                taken,
                version,
                files.size(),
                files.stream().mapToLong(Item::bytes).sum(),
                skipped);
    }
}
