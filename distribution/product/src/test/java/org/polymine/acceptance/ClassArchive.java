package org.polymine.acceptance;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The classes that a server and a worker load, parsed once for all the tests' processes. There are two archives since each
 * holds one class of a name, and several bundles embed Jackson.
 */
final class ClassArchive {
    static final String SERVER;
    static final String WORKER;

    private interface Training {
        void run(Product product) throws Exception;
    }

    static {
        // The tests' two JVMs each make whichever the other is not making.
        boolean workerFirst = "2".equals(System.getProperty("polymine.test.fork"));
        if (workerFirst) {
            options("worker", ClassArchive::work);
        }
        SERVER = options("server", ClassArchive::serve);
        WORKER = options("worker", ClassArchive::work);
    }

    private ClassArchive() {}

    private static void serve(Product product) throws Exception {
        try (Server server = product.serve()) {
            new Rest(server).post("tables/t?file=t.csv", "a,b\n1,x\n");
        }
    }

    /** A command on files runs the same engine, and ends in time to write the archive. */
    private static void work(Product product) throws Exception {
        product.write("t.csv", FileCommandsIT.CUSTOMERS);
        product.run("mine", "c45", "t.csv", "--target", "left", "--out", "t.result");
    }

    private static String options(String name, Training training) {
        // The build clears this folder whenever it makes the product.
        Path folder = Product.folder().resolveSibling("class-archive").resolve(name);
        Path archive = folder.resolve("classes.jsa");
        if (folder.toString().contains(" ")) {
            // The launcher splits its options at spaces.
            return "";
        }
        try (FileChannel turn = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (!Files.exists(archive)) {
                training.run(new Product(folder, "-XX:ArchiveClassesAtExit=" + archive, ""));
            }
            return "-XX:SharedArchiveFile=" + archive;
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
