package org.polymine.service.internal.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.MetadataStore;
import org.polymine.service.Polymine;
import org.polymine.warehouse.store.Warehouse;

/**
 * The stores of an open home, as the whole home or one project sees them, and the way to say that they have changed.
 *
 * @param versionsLock held while table versions are added or removed; taken before a transaction, never within one
 */
public record Storage(
        Folders folders, MetadataStore metadata, Warehouse warehouse, Changes changes, Space space, Lock versionsLock)
        implements AutoCloseable {
    public static Storage open(Path home, Path product) throws IOException {
        Folders folders = new Folders(home);
        folders.prepare();
        new EmptyMetadata(product).copyTo(folders.metadata());
        MetadataStore metadata;
        try {
            metadata = MetadataStore.open(folders.metadata());
        } catch (IOException failure) {
            throw new RefusedException(
                    "The metadata of " + home + " cannot be opened: " + failure.getMessage(), failure);
        }
        Folders.keepPrivate(folders.metadata());
        Orphans.sweep(folders, metadata);
        return new Storage(
                folders, metadata, new Warehouse(folders.scratch()), new Changes(), new Space(), new ReentrantLock());
    }

    public Storage in(long project) {
        return new Storage(folders, metadata.in(project), warehouse, changes.in(project), space, versionsLock);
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
        changes.close();
        try (metadata) {
            warehouse.close();
        }
    }
}
