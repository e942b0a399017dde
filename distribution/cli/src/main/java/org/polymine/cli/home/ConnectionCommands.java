package org.polymine.cli.home;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Names;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.connection.Connections;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Save, test and browse a home's connections to databases.")
public final class ConnectionCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record Tested(String product) {}

    public ConnectionCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Add a connection, or set all of one anew but its password.", sortOptions = false)
    void save(
            @Parameters(index = "0", paramLabel = "NAME", description = "What tasks call it.") String name,
            @Parameters(index = "1", paramLabel = "URL", description = "Such as jdbc:postgresql://HOST:5432/DATABASE.")
                    String url,
            @Option(names = "--user", paramLabel = "NAME", defaultValue = "", description = "The database's user.")
                    String user,
            @Option(
                            names = "--ask-password",
                            description = "Read the password from the terminal, or from standard input.")
                    boolean ask,
            @Option(names = "--writable", description = "Allow exports through it.") boolean writable,
            @Option(names = "--description", paramLabel = "TEXT", defaultValue = "", description = "What it is for.")
                    String description,
            @Mixin Output output)
            throws IOException {
        Map<String, Object> body =
                new HashMap<>(Map.of("url", url, "user", user, "writable", writable, "description", description));
        if (ask) {
            body.put("password", Terminal.readSecret("Password: "));
        }
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(listing(
                    List.of(Json.read(client.sendText("PUT", path(name), Json.write(body)), ConnectionInfo.class))));
        }
    }

    @Command(description = "List the connections.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("connections", ConnectionInfo.class)));
        }
    }

    @Command(description = "Connect, and print the database's product and version.")
    void test(@Parameters(paramLabel = "NAME", description = "The connection.") String name) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            Terminal.println(
                    client.post(path(name) + "/test", null, Tested.class).product());
        }
    }

    @Command(description = "List the database's tables and views.")
    void tables(@Parameters(paramLabel = "NAME", description = "The connection.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list(path(name) + "/tables", Connections.RemoteTableInfo.class))
                    .text("name", Connections.RemoteTableInfo::name)
                    .text("kind", table -> table.view() ? "view" : "table")
                    .table());
        }
    }

    @Command(description = "Delete a connection that no task uses.")
    void delete(@Parameters(paramLabel = "NAME", description = "The connection.") String name) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", path(name), null);
            Terminal.say("Deleted the connection " + name + ".");
        }
    }

    private static String path(String name) {
        return "connections/" + HomeClient.escaped(Names.word("connection", name));
    }

    private static Table listing(List<ConnectionInfo> connections) {
        return new Listing<>(connections)
                .text("name", ConnectionInfo::name)
                .text("url", ConnectionInfo::url)
                .text("user", ConnectionInfo::user)
                .text("has_password", ConnectionInfo::hasPassword)
                .text("writable", ConnectionInfo::writable)
                .table();
    }
}
