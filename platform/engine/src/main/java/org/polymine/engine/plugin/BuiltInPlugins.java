package org.polymine.engine.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.engine.json.Json;

/**
 * The plugins that ship with the product: {@code plugins/ID.jar}, and a catalog of them made at build time, so that
 * they can be listed without starting them.
 */
public record BuiltInPlugins(Path product) {
    private Path catalogFile() {
        return product.resolve("plugins/catalog.json");
    }

    /** By id. */
    public List<PluginJar> catalog() throws IOException {
        return Json.readList(Files.readString(catalogFile()), PluginJar.class);
    }

    public List<String> ids() throws IOException {
        try (Stream<Path> files = Files.list(product.resolve("plugins"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".jar"))
                    .map(name -> name.substring(0, name.length() - ".jar".length()))
                    .sorted()
                    .toList();
        }
    }

    public Path jar(String id) {
        return product.resolve("plugins/" + id + ".jar");
    }

    public void writeCatalog(PluginHost host) throws IOException {
        List<PluginJar> catalog = new ArrayList<>();
        for (String id : ids()) {
            PluginJar plugin = host.load(jar(id)).jar();
            if (!plugin.id().equals(id)) {
                throw new IllegalStateException(jar(id) + " holds the algorithm " + plugin.id());
            }
            catalog.add(plugin);
        }
        Files.writeString(catalogFile(), Json.write(catalog));
    }
}
