package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.project.Projects;
import org.polymine.service.table.ExportFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Search and export the audit log.")
public final class AuditCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public AuditCommands(Installation installation) {
        this.installation = installation;
    }

    /** Which events are meant. */
    static final class Search {
        @Option(names = "--user", paramLabel = "NAME", description = "Only this user's.")
        @Nullable
        String user;

        @Option(
                names = "--action",
                paramLabel = "ACTION",
                description = "Such as table.export, or table for all its kind.")
        @Nullable
        String action;

        @Option(names = "--outcome", paramLabel = "OUTCOME", description = "done, denied, failed or begun.")
        @Nullable
        String outcome;

        @Option(names = "--from", paramLabel = "TIME", description = "A day in UTC, or a time.")
        @Nullable
        String from;

        @Option(names = "--until", paramLabel = "TIME", description = "The first day or time that is too late.")
        @Nullable
        String until;

        @Parameters(paramLabel = "WORD", description = "Each must be in the origin, the target or the detail.")
        List<String> words = List.of();
    }

    @Command(description = "List the newest events. They are of all projects, unless --project names one.")
    void list(
            @Mixin Search search,
            @Option(names = "--limit", paramLabel = "N", defaultValue = "100", description = "How many (default: 100).")
                    int limit,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.in(Projects.DEFAULT))) {
            output.print(new Listing<>(client.first(query("audit", search).toString(), AuditEvent.class, limit))
                    .text("time", AuditEvent::time)
                    .text("user", AuditEvent::user)
                    .text("project", AuditEvent::project)
                    .text("action", AuditEvent::action)
                    .text("target", AuditEvent::target)
                    .text("outcome", event -> event.outcome().id())
                    .text("detail", AuditEvent::detail)
                    .text("origin", AuditEvent::origin)
                    .table());
        }
    }

    @Command(description = "Write all the events that list would find.")
    void export(
            @Mixin Search search,
            @Option(
                            names = "--as",
                            paramLabel = "FORMAT",
                            description = "csv, json, xlsx or parquet (default: as the file's name ends, else csv).")
                    @Nullable
                    String asked,
            @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
                    Path file)
            throws IOException {
        String format = asked != null
                ? asked
                : Stream.of(ExportFormat.values())
                        .map(ExportFormat::extension)
                        .filter(ending ->
                                file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending))
                        .findFirst()
                        .orElse(ExportFormat.CSV.id());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.in(Projects.DEFAULT))) {
            OutputFile.checked(file, List.of())
                    .write(out -> client.download(
                            query("audit/export", search).with("format", format).toString(), out));
        }
    }

    private Query query(String path, Search search) {
        return new Query(path)
                .with("user", search.user)
                .with("project", homeOption.project)
                .with("action", search.action)
                .with("outcome", search.outcome)
                .with("from", search.from)
                .with("until", search.until)
                .with("words", String.join(" ", search.words));
    }
}
