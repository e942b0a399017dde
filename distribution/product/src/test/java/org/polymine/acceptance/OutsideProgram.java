package org.polymine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a program that some tests need. Without it they are skipped, but in CI they fail. */
public final class OutsideProgram {
    private OutsideProgram() {}

    /** The first of these names that is on PATH. */
    public static Path find(String... names) {
        return find(List.of(), names);
    }

    /** Or else in one of these folders. */
    public static Path find(List<Path> folders, String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Stream.concat(
                                Pattern.compile(File.pathSeparator)
                                        .splitAsStream(System.getenv("PATH"))
                                        .map(Path::of),
                                folders.stream())
                        .map(folder -> folder.resolve(name)))
                .filter(Files::isExecutable)
                .findFirst();
        return require(found, names[0] + " on PATH");
    }

    /** The folder of a release of Java: that of JAVA_25_HOME or the like, the tests' own, or one in /usr/lib/jvm. */
    static Path java(int release) {
        String variable = "JAVA_" + release + "_HOME";
        Stream<File> named = Stream.of(System.getenv(variable), System.getProperty("java.home"))
                .filter(Objects::nonNull)
                .map(File::new);
        return require(
                Stream.concat(
                                named,
                                Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
                                        .flatMap(Stream::of))
                        .filter(home -> new File(home, "release").isFile())
                        .filter(home -> contentOf(new File(home, "release")).contains("JAVA_VERSION=\"" + release))
                        .map(File::toPath)
                        .findFirst(),
                "Java " + release + " in /usr/lib/jvm or " + variable);
    }

    private static Path require(Optional<Path> found, String what) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(found).as(what).isPresent();
        }
        assumeTrue(found.isPresent(), "There is no " + what);
        return found.orElseThrow();
    }
}
