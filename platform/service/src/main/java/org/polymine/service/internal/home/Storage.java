package org.polymine.service.internal.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.MetadataStore;
import org.polymine.service.Polymine;
import org.polymine.service.backup.DiskReserve;
import org.polymine.warehouse.store.Warehouse;

/**
 * The stores of an open home, as the whole home or one project sees them, and the way to say that they have changed.
 *
 * @param versionsLock held while table versions are added or removed; taken before a transaction, never within one
 */
public record Storage(
        Folders folders,
        Disk disk,
        MetadataStore metadata,
        Warehouse warehouse,
        Changes changes,
        Space space,
        Lock versionsLock)
        implements AutoCloseable {
    /** Nothing else in the home is touched until its metadata has proved to be one that this version can use. */
    public static Storage open(Path home, Path product, DiskReserve reserve) throws IOException {
        Folders folders = new Folders(home);
        Disk disk = new Disk(folders, reserve);
        Upgrade upgrade = new Upgrade(folders, disk);
        upgrade.finishInterrupted();
        folders.requireHomeOrEmpty();
        Files.createDirectories(home);
        new EmptyMetadata(product).copyTo(folders.metadata());
        MetadataStore metadata;
        try {
            metadata = upgrade.open();
        } catch (IOException failure) {
            throw new RefusedException(
                    "The metadata of " + home + " cannot be opened: " + failure.getMessage(), failure);
        }
        folders.prepare();
        Orphans.sweep(folders, metadata);
        return new Storage(
                folders,
                disk,
                metadata,
                new Warehouse(folders.scratch()),
                new Changes(),
                new Space(),
                new ReentrantLock());
    }

    public Storage in(long project) {
        return new Storage(folders, disk, metadata.in(project), warehouse, changes.in(project), space, versionsLock);
    }

    /** A transaction that may add table versions. */
    public <T> T changingVersions(Function<Metadata, T> work, Polymine.Topic... topics) {
        versionsLock.lock();
        try {
            return metadata.call(work);
        } finally {
            versionsLock.unlock();
            Stream.of(topics).forEach(changes::announce);
        }
    }

    @Override
    public void close() throws IOException {
        disk.close();
        changes.close();
        try (metadata) {
            warehouse.close();
        }
    }
}
