package org.polymine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
        if ("true".equals(System.getenv("CI"))) {
            assertThat(found).as(names[0] + " on PATH").isPresent();
        }
        assumeTrue(found.isPresent(), names[0] + " is not on PATH");
        return found.orElseThrow();
    }
}
