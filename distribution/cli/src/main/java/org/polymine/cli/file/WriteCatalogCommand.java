package org.polymine.cli.file;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.polymine.cli.terminal.Installation;
import org.polymine.engine.plugin.PluginHost;
import picocli.CommandLine.Command;

/** A step of the product's build. */
@Command(hidden = true)
public record WriteCatalogCommand(Installation installation) implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        installation.builtInPlugins().writeCatalog(new PluginHost(installation.container()));
        return 0;
    }
}
