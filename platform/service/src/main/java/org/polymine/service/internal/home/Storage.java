package org.polymine.service.internal.home;

import java.io.IOException;
import java.nio.file.Path;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.warehouse.store.Warehouse;

/** The stores of an open home, and the way to say that they have changed. */
public record Storage(Folders folders, MetadataStore metadata, Warehouse warehouse, Changes changes)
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
        return new Storage(folders, metadata, new Warehouse(folders.scratch()), new Changes());
    }

    @Override
    public void close() throws IOException {
        changes.close();
        try (metadata) {
            warehouse.close();
        }
    }
}
