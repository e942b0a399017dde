package org.polymine.service.internal.home;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.polymine.metadata.MetadataStore;

/** A new database, made when the product is built. Copying it takes a second or two off a home's first start. */
public record EmptyMetadata(Path product) {
    private Path folder() {
        return product.resolve("lib/empty-home/metadata");
    }

    public void write() throws IOException {
        Files.createDirectories(requireNonNull(folder().getParent()));
        MetadataStore.open(folder()).close();
        Files.deleteIfExists(folder().resolveSibling("derby.log"));
    }

    /** Gives a home with no metadata a copy, whole or not at all. Without one, opening the store creates it. */
    void copyTo(Path metadata) throws IOException {
        if (Files.exists(metadata) || !MetadataStore.isIn(folder())) {
            return;
        }
        Path draft = Files.createTempDirectory(requireNonNull(metadata.getParent()), "new-metadata");
        try (Stream<Path> entries = Files.walk(folder())) {
            for (Path entry : entries.toList()) {
                Path target = draft.resolve(folder().relativize(entry));
                if (Files.isDirectory(entry)) {
                    Files.createDirectories(target);
                } else {
                    Files.write(
                            target, Files.readAllBytes(entry), StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
                }
            }
        }
        Files.move(draft, metadata, StandardCopyOption.ATOMIC_MOVE);
    }
}
