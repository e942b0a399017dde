package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.service.connection.Connections.DriverInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "List, add and remove a home's JDBC drivers.")
public final class DriverCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public DriverCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Add a driver, which a running server can use at once.")
    void add(
            @Parameters(paramLabel = "JAR", description = "One jar that holds the whole driver.") Path jar,
            @Mixin Output output)
            throws IOException {
        Query query = new Query("drivers").with("file", Reading.readable(jar).getFileName());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(listing(List.of(client.post(query.toString(), jar, DriverInfo.class))));
        }
    }

    @Command(description = "List the drivers.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("drivers", DriverInfo.class)));
        }
    }

    @Command(description = "Remove a driver that was added.")
    void remove(@Parameters(paramLabel = "CLASS", description = "As the list gives it.") String className)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", "drivers/" + HomeClient.escaped(className), null);
            Terminal.say("Removed " + className + ".");
        }
    }

    private static Table listing(List<DriverInfo> drivers) {
        return new Listing<>(drivers)
                .text("class", DriverInfo::className)
                .text("version", DriverInfo::version)
                .text("shipped", DriverInfo::shipped)
                .table();
    }
}
