package org.polymine.cli.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.polymine.api.Algorithm;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Reading;
import org.polymine.engine.method.Library;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.engine.plugin.PluginHost;

/** The built-in plugins, each started when it is first asked for, and over them those given with {@code --plugin}. */
final class FileLibrary implements Library {
    private final PluginHost host;
    private final BuiltInPlugins builtIn;
    private final Map<String, PluginHost.Loaded> given = new TreeMap<>();

    FileLibrary(Installation installation, List<Path> jars) throws IOException {
        this.host = new PluginHost(installation.container());
        this.builtIn = installation.builtInPlugins();
        for (Path jar : jars) {
            PluginHost.Loaded plugin = load(Reading.readable(jar));
            given.put(plugin.jar().id(), plugin);
        }
    }

    /** By id, without starting the built-in ones. */
    List<MethodInfo> methods() throws IOException {
        Map<String, MethodInfo> methods = new TreeMap<>();
        builtIn.catalog().forEach(plugin -> methods.put(plugin.id(), plugin.method()));
        given.forEach((id, plugin) -> methods.put(id, plugin.jar().method()));
        return List.copyOf(methods.values());
    }

    @Override
    public Algorithm<?> algorithm(String id) {
        PluginHost.Loaded plugin = given.get(id);
        if (plugin != null) {
            return plugin.algorithm();
        }
        try {
            List<String> ids = builtIn.ids();
            if (!ids.contains(id)) {
                throw new RefusedException(MethodInfo.unknown(
                        id, Stream.concat(ids.stream(), given.keySet().stream()).toList()));
            }
            return load(builtIn.jar(id)).algorithm();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private PluginHost.Loaded load(Path jar) throws IOException {
        try {
            return host.load(jar);
        } catch (RefusedException refusal) {
            throw new RefusedException(jar + " cannot be used: " + refusal.getMessage(), refusal);
        }
    }
}
