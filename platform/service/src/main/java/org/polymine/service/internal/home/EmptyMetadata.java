package org.polymine.service.internal.home;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.polymine.metadata.MetadataStore;
import org.polymine.warehouse.store.DurableFiles;

/** A new database, made when the product is built. Copying it takes a second or two off a home's first start. */
public record EmptyMetadata(Path product) {
    private Path folder() {
        return product.resolve("lib/empty-home/metadata");
    }

    public void write() throws IOException {
        Files.createDirectories(requireNonNull(folder().getParent()));
        MetadataStore.open(folder()).close();
    }

    /** Gives a home with no metadata a copy, whole or not at all. Without one, opening the store creates it. */
    void copyTo(Path metadata) throws IOException {
        if (Files.exists(metadata) || !MetadataStore.isIn(folder())) {
            return;
        }
        Path draft = metadata.resolveSibling("metadata.new");
        Folders.delete(draft);
        Folders.copy(folder(), draft);
        DurableFiles.syncAll(draft);
        DurableFiles.rename(draft, metadata);
    }
}
