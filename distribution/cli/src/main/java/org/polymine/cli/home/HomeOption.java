package org.polymine.cli.home;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.project.Projects;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code --home} or {@code --server}, which may stand before or after a command or its subcommand. */
public final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The home (default: POLYMINE_HOME, else ~/.polymine).")
    @Nullable
    Path folder;

    @Option(
            names = "--server",
            paramLabel = "URL",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Use this server in place of a home (default: POLYMINE_SERVER).")
    @Nullable
    String server;

    @Option(
            names = "--project",
            paramLabel = "NAME",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The project to work in (default: POLYMINE_PROJECT, else default).")
    @Nullable
    String project;

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Holds the server's token (default: the token in POLYMINE_TOKEN).")
    @Nullable
    Path tokenFile;

    @Option(
            names = "--allow-http",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Send the token unencrypted to another machine.")
    boolean allowHttp;

    /** Moves those of these options that stand before the command behind it, where its parser knows them. */
    public static List<String> afterCommand(List<String> typed) {
        int command = 0;
        while (command < typed.size() && typed.get(command).matches("(?s)--(home|server|project|token-file)(=.*)?")) {
            command += typed.get(command).contains("=") ? 1 : 2;
        }
        List<String> words = new ArrayList<>(typed);
        if (command < words.size()) {
            words.add(0, words.remove(command));
        }
        return words;
    }

    /** Whether the command itself names a home or a server. */
    public boolean isGiven() {
        return folder != null || server != null;
    }

    public Place home() {
        return in(Optional.ofNullable(project)
                .or(() -> variable("POLYMINE_PROJECT"))
                .orElse(Projects.DEFAULT));
    }

    Place in(String projectName) {
        if (projectName.isBlank()) {
            throw new RefusedException("The project's name is empty.");
        }
        return new Place(destination(), projectName.strip());
    }

    /** An option goes before a variable, and POLYMINE_SERVER before POLYMINE_HOME. */
    Destination destination() {
        if (folder != null && server != null) {
            throw new RefusedException("Give --home or --server, not both.");
        }
        Optional<String> url =
                folder != null ? Optional.empty() : Optional.ofNullable(server).or(() -> variable("POLYMINE_SERVER"));
        if (url.isEmpty() && tokenFile != null) {
            throw new RefusedException("--token-file goes with --server. A home on this machine needs no token.");
        }
        return url.isPresent() ? RemoteServer.of(url.get(), this::token, allowHttp) : local(folder);
    }

    private String token() {
        return tokenFile != null
                ? RemoteServer.readToken(tokenFile)
                : variable("POLYMINE_TOKEN")
                        .orElseThrow(
                                () -> new RefusedException(
                                        "A server needs a token. Make one on the console's account page, and put it in POLYMINE_TOKEN or name its file with --token-file."));
    }

    static Home local(@Nullable Path folder) {
        return new Home(Optional.ofNullable(folder)
                .or(() -> variable("POLYMINE_HOME").map(Path::of))
                .orElseGet(() -> Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".polymine")));
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }
}
