package org.polymine.cli.home;

import java.io.IOException;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.service.table.TableInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "List, restore, pin and limit the versions of a table.")
public final class HistoryCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record Freed(int versions) {}

    public HistoryCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "List a table's versions, newest first.")
    void list(@Parameters(paramLabel = "NAME", description = "The table.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list(Query.table(name) + "/versions", TableInfo.class)));
        }
    }

    @Command(description = "Make an old version's rows the newest, as one more version.")
    void restore(
            @Parameters(paramLabel = "NAME@VERSION", description = "The old version.") String reference,
            @Mixin Output output)
            throws IOException {
        output.print(listing(List.of(Json.read(change("POST", reference, "restore"), TableInfo.class))));
    }

    @Command(description = "Have retention spare a version.")
    void pin(@Parameters(paramLabel = "NAME@VERSION", description = "The version.") String reference)
            throws IOException {
        change("PUT", reference, "pin");
        Terminal.say("Pinned " + reference + ".");
    }

    @Command(description = "Take a version's pin away.")
    void unpin(@Parameters(paramLabel = "NAME@VERSION", description = "The version.") String reference)
            throws IOException {
        change("DELETE", reference, "pin");
        Terminal.say("Unpinned " + reference + ".");
    }

    @Command(
            description =
                    "Set how many of the newest versions stay, and delete the others that nothing needs, now and at each load.")
    void keep(
            @Parameters(index = "0", paramLabel = "NAME", description = "The table.") String name,
            @Parameters(
                            index = "1",
                            paramLabel = "N|all|default",
                            description = "The default is the home's setting keep-versions.")
                    String count)
            throws IOException {
        Freed freed = Json.read(
                change("PUT", name, new Query("retention").with("keep", count).toString()), Freed.class);
        Terminal.say("Deleted " + Cells.count(freed.versions(), "version") + ".");
    }

    private String change(String method, String reference, String action) throws IOException {
        String path = Query.table(reference) + "/upkeep/" + action;
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            return client.text(method, path, null);
        }
    }

    private static Table listing(List<TableInfo> versions) {
        return new Listing<>(versions)
                .number("version", TableInfo::version)
                .number("rows", table -> (double) table.rows())
                .text("from", TableInfo::origin)
                .text("created", TableInfo::created)
                .text("pinned", TableInfo::pinned)
                .table();
    }
}
