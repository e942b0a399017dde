package org.polymine.cli.home;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code --home}, which may stand before or after a subcommand. */
final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The home (default: POLYMINE_HOME, else ~/.polymine).")
    @Nullable
    Path folder;

    Home home() {
        return new Home(Optional.ofNullable(folder)
                .or(() -> variable("POLYMINE_HOME"))
                .orElseGet(() -> variable("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".polymine")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
