package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.catalog.ObjectKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Search and describe a home's objects, follow their lineage, and move their definitions.")
public final class CatalogCommands {
    private static final String REFERENCE = "As a search prints it.";

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public CatalogCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Find the newest 30 objects of each kind whose name or description has all these words.")
    void search(
            @Parameters(paramLabel = "WORD", description = "In any letter case.") @Nullable List<String> words,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list(
                            new Query("catalog")
                                    .with("words", String.join(" ", requireNonNullElse(words, List.of())))
                                    .toString(),
                            CatalogEntry.class))
                    .text("kind", entry -> entry.object().kind().id())
                    .text("reference", entry -> entry.object().reference())
                    .text("title", CatalogEntry::title)
                    .text("description", CatalogEntry::description)
                    .table());
        }
    }

    @Command(description = "List what went into an object and what came of it, a link on each line.")
    void lineage(
            @Parameters(index = "0", paramLabel = "KIND", description = "table, version, cube, run, result or source.")
                    String kind,
            @Parameters(index = "1", paramLabel = "REFERENCE", description = REFERENCE) String reference,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            Lineage lineage = client.get(path(kind, "lineage", reference), Lineage.class);
            output.print(new Listing<>(lineage.edges())
                    .text(
                            "from_kind",
                            edge -> lineage.nodes()
                                    .get(edge.from())
                                    .object()
                                    .kind()
                                    .id())
                    .text("from", edge -> lineage.nodes().get(edge.from()).title())
                    .text(
                            "to_kind",
                            edge -> lineage.nodes()
                                    .get(edge.to())
                                    .object()
                                    .kind()
                                    .id())
                    .text("to", edge -> lineage.nodes().get(edge.to()).title())
                    .table());
            Terminal.notes(
                    lineage.whole()
                            ? List.of()
                            : List.of(
                                    "Only the nearest and newest objects are listed. Ask again from one at the edge."));
        }
    }

    @Command(description = "Set an object's description.")
    void describe(
            @Parameters(
                            index = "0",
                            paramLabel = "KIND",
                            description = "table, column, run, result, source or connection.")
                    String kind,
            @Parameters(index = "1", paramLabel = "REFERENCE", description = REFERENCE) String reference,
            @Parameters(index = "2", paramLabel = "TEXT", description = "The description.") String text)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.sendText("PUT", path(kind, "description", reference), text);
        }
    }

    @Command(description = "Write the project's definitions to one file: no rows, results or passwords.")
    void export(@Parameters(paramLabel = "FILE", description = "A YAML file to write.") Path file) throws IOException {
        OutputFile target = OutputFile.checked(file, List.of());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            target.write(out -> client.download("catalog/project", out));
        }
    }

    @Command(name = "import", description = "Take in a project's definitions, all or none.")
    void importProject(
            @Parameters(paramLabel = "FILE", description = "As export wrote it.") Path file,
            @Option(names = "--replace", description = "Change definitions that this home has already.")
                    boolean replace)
            throws IOException {
        Reading.readable(file);
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            List<String> changes =
                    Json.readList(client.text("POST", "catalog/project?replace=" + replace, file), String.class);
            for (String change : changes.isEmpty() ? List.of("This home has all of it already.") : changes) {
                Terminal.println(change);
            }
        }
    }

    private static String path(String kind, String view, String reference) {
        return new Query("catalog/" + ObjectKind.parse(kind).id() + "/" + view)
                .with("of", reference)
                .toString();
    }
}
