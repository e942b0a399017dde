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
import org.polymine.service.plugin.PluginInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Install, list and remove a home's plugins.")
public final class PluginCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public PluginCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Install a plugin. New runs use it at once, in place of any earlier version.")
    void install(@Parameters(paramLabel = "JAR", description = "The plugin's jar.") Path jar, @Mixin Output output)
            throws IOException {
        String path = "plugins?file="
                + HomeClient.escaped(Reading.readable(jar).getFileName().toString());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(listing(List.of(client.post(path, jar, PluginInfo.class))));
        }
    }

    @Command(description = "List the plugins that new runs use.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("plugins", PluginInfo.class)));
        }
    }

    @Command(description = "Hide a plugin from new runs. Its results stay.")
    void remove(@Parameters(paramLabel = "ID", description = "Its algorithm's id.") String id) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", "plugins/" + HomeClient.escaped(id), null);
            Terminal.say("Removed " + id + ".");
        }
    }

    private static Table listing(List<PluginInfo> plugins) {
        return new Listing<>(plugins)
                .text("id", plugin -> plugin.descriptor().id())
                .text("version", PluginInfo::version)
                .text("origin", plugin -> plugin.builtIn() ? "built-in" : "installed")
                .text("sha256", PluginInfo::sha256)
                .table();
    }
}
