package org.polymine.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds plugin projects as on a machine where nothing of Polymine's is installed, and with no network. */
public final class Maven {
    private static final String SETTINGS = """
            <settings>
              <localRepository>%s</localRepository>
              <mirrors><mirror><id>cache</id><mirrorOf>central</mirrorOf><url>%s</url></mirror></mirrors>
            </settings>
            """;

    /** Many libraries are copied into it, so the tests of one JVM share it. */
    private static Path shared;

    private Maven() {}

    /**
     * A folder for PATH, with an {@code mvn} whose local repository starts empty. The one that built the product stands
     * in for Maven Central, so a build also fails where the SDK's POMs have drifted from the product's versions.
     */
    public static synchronized Path commands() throws IOException {
        Path mvn = OutsideProgram.find("mvn");
        if (shared == null) {
            shared = Files.createDirectories(Product.folder()
                    .resolveSibling("plugin-builds/" + ProcessHandle.current().pid()));
            Path settings = Files.writeString(
                    shared.resolve("settings.xml"),
                    SETTINGS.formatted(
                            shared.resolve("repository"),
                            Path.of(System.getProperty("polymine.maven.repository"))
                                    .toUri()));
            Files.writeString(
                            shared.resolve("mvn"),
                            "#!/bin/sh\nMAVEN_OPTS='" + Product.SHORT_LIVED + "' exec '" + mvn + "' -B -q -DargLine='"
                                    + Product.SHORT_LIVED + "' -s '" + settings + "' \"$@\"\n")
                    .toFile()
                    .setExecutable(true);
        }
        return shared;
    }
}
