package org.polymine.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One of the build's archives, unpacked by the tool that an administrator would use. */
record Unpacked(Path folder) {
    static Unpacked of(String ending, Path parent) throws IOException, InterruptedException {
        String stem = System.getProperty("polymine.archives");
        assumeTrue(stem != null, "-Dquick makes no archives without -Parchives");
        Files.createDirectories(parent);
        if (ending.equals("zip")) {
            run(OutsideProgram.find("unzip"), "-q", stem + ".zip", "-d", parent);
        } else {
            run(OutsideProgram.find("tar"), "-xpzf", stem + ".tar.gz", "-C", parent);
        }
        String name = Path.of(stem).getFileName().toString();
        assertThat(parent.toFile().list()).containsExactly(name);
        return new Unpacked(parent.resolve(name));
    }

    /** Returns what the tool printed. */
    static String run(Object... words) throws IOException, InterruptedException {
        Process tool = new ProcessBuilder(Stream.of(words).map(Object::toString).toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(tool.getInputStream().readAllBytes(), UTF_8);
        assertThat(tool.waitFor()).as(said).isZero();
        return said;
    }

    /** Files and folders, relative to it. */
    List<String> entries() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.map(entry -> folder.relativize(entry).toString()).toList();
        }
    }
}
