package org.polymine.cli.home;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.polymine.cli.terminal.Installation;
import org.polymine.engine.plugin.PluginHost;
import org.polymine.service.Homes;
import picocli.CommandLine.Command;

/** The last step of the product's build: it makes what every start would otherwise have to. */
@Command(hidden = true)
public record FinishBuildCommand(Installation installation) implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        installation.start(Installation.SERVICE_BUNDLE, Homes.class).writeEmptyHome(installation.product());
        installation.builtInPlugins().writeCatalog(new PluginHost(installation.container()));
        return 0;
    }
}
