package org.polymine.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;

/** Starts the container, and runs the command line in it or, with {@code -Dpolymine.program=worker}, a worker. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // The machine's locale must change nothing, in libraries either.
        Locale.setDefault(Locale.US);
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // The container's threads would otherwise keep a process alive whose main thread has died.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            System.err.println("Polymine failed with an error of its own: " + failure);
            System.exit(1);
        });
        System.exit(run(System.getProperty("polymine.program", "cli"), List.of(arguments)));
    }

    private static int run(String program, List<String> arguments) {
        try {
            Path scratch = Files.createTempDirectory("polymine-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(scratch)));
            Path launcher = Path.of(Main.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Container container = new Container(launcher.resolveSibling("..").normalize(), scratch);
            container.start("core");
            if (program.equals("cli")) {
                // The command line starts these only when it needs a home.
                container.install("server");
                container.start("cli");
            }
            return container.program(program).applyAsInt(arguments);
        } catch (IOException | BundleException | InvalidSyntaxException | URISyntaxException failure) {
            System.err.println("Polymine cannot start: " + failure + ". Check that its folder is whole, and that "
                    + System.getProperty("java.io.tmpdir") + " can be written.");
            return 1;
        }
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException failure) {
            System.err.println("The scratch folder " + folder + " could not be removed: " + failure);
        }
    }
}
