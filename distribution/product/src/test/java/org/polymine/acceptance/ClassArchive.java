package org.polymine.acceptance;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The classes that a server loads, parsed once for all the tests' processes. It saves each a quarter of its start. */
final class ClassArchive {
    static final String OPTIONS = options();

    private ClassArchive() {}

    private static String options() {
        // The build clears this folder whenever it makes the product.
        Path folder = Product.folder().resolveSibling("class-archive");
        Path archive = folder.resolve("classes.jsa");
        if (folder.toString().contains(" ")) {
            // The launcher splits its options at spaces.
            return "";
        }
        try (FileChannel turn = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (!Files.exists(archive)) {
                try (Server server = new Product(folder, "-XX:ArchiveClassesAtExit=" + archive, "").serve()) {
                    new Rest(server).post("tables/t?file=t.csv", "a,b\n1,x\n");
                }
            }
            return "-XX:SharedArchiveFile=" + archive;
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
