package org.polymine.service.internal.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.polymine.api.RefusedException;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.MetadataStore;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.warehouse.store.DurableFiles;
import org.slf4j.LoggerFactory;

/**
 * Opens a home's metadata at this program's schema. An older one is migrated in a copy, which takes its place only when it
 * is whole. The original is kept as the backup, so a kill or a fault at any moment costs nothing.
 */
record Upgrade(Folders folders, Disk disk) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);

    private Path draft() {
        return folders.home().resolve("metadata.upgrading");
    }

    /** Says the schema's version without Derby, whose start writes to its files. */
    private static Path markIn(Path metadata) {
        return metadata.resolve("polymine-schema");
    }

    /** The original moves away only once the copy is whole. */
    void finishInterrupted() throws IOException {
        if (!Files.exists(folders.metadata()) && MetadataStore.isIn(draft())) {
            DurableFiles.rename(draft(), folders.metadata());
        }
    }

    MetadataStore open() throws IOException {
        Path metadata = folders.metadata();
        int marked = marked();
        refuseNewer(marked);
        disk.spareMetadata();
        int schema = MetadataStore.schemaOf(metadata);
        refuseNewer(schema);
        if (schema < MetadataStore.SCHEMA) {
            migrate(schema);
        } else if (marked != schema) {
            mark(metadata);
        }
        return MetadataStore.open(metadata).precededBy(disk::spareMetadata);
    }

    private int marked() throws IOException {
        Path mark = markIn(folders.metadata());
        String text = Files.exists(mark)
                ? Files.readString(mark, StandardCharsets.ISO_8859_1).strip()
                : "";
        return text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
    }

    private static void mark(Path metadata) throws IOException {
        Files.writeString(markIn(metadata), MetadataStore.SCHEMA + "\n");
    }

    private void refuseNewer(int schema) {
        if (schema > MetadataStore.SCHEMA) {
            throw new RefusedException(
                    folders.home() + " was written by a newer Polymine: its metadata has schema " + schema
                            + ", and this version reads up to " + MetadataStore.SCHEMA
                            + ". Nothing was changed. Use the newer version, or go back"
                            + " to the copy that its upgrade left in metadata-backups.");
        }
    }

    private void migrate(int schema) throws IOException {
        Path backups = folders.home().resolve("metadata-backups");
        Path kept = backups.resolve("schema-" + schema + "-" + TIME.format(Instant.now()));
        String deed = "from schema " + schema + " to " + MetadataStore.SCHEMA;
        Folders.delete(draft());
        // A migration may rewrite every row.
        disk.reserve().requireRoomFor(2 * Space.sizeOf(folders.metadata().toFile()));
        try {
            Folders.copy(folders.metadata(), draft());
            try (MetadataStore migrated = MetadataStore.open(draft())) {
                migrated.run(metadata -> AuditLog.within(
                        metadata,
                        Rights.COMMAND_LINE,
                        "home.upgrade",
                        deed,
                        AuditEvent.Outcome.DONE,
                        folders.home().relativize(kept).toString()));
            }
            mark(draft());
            DurableFiles.syncAll(draft());
            Folders.keepPrivate(Files.createDirectories(backups));
            DurableFiles.sync(folders.home());
        } catch (IOException | RuntimeException failure) {
            Folders.delete(draft());
            throw new RefusedException(
                    folders.home() + " could not be upgraded, and still works with the version that wrote it. "
                            + Failures.describe(failure),
                    failure);
        }
        DurableFiles.rename(folders.metadata(), kept);
        DurableFiles.rename(draft(), folders.metadata());
        LoggerFactory.getLogger(Upgrade.class)
                .warn(
                        "The metadata was upgraded {}. Its backup is {}. To go back, stop Polymine, put that folder in the place of {}, and start the older version.",
                        deed,
                        kept,
                        folders.metadata());
    }
}
