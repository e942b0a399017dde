package org.polymine.acceptance.crash;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.polymine.acceptance.Rest;
import org.polymine.acceptance.TestPlugin;
import org.polymine.engine.json.Json;
import org.polymine.service.plugin.PluginInfo;

/** Installs new versions of a plugin, and removes old ones. */
final class PluginLane implements Lane {
    private static final String ID = "commonest";

    private final TestPlugin plugin = new TestPlugin(ID);
    private final Path home;
    private final Path jars;

    /** The jars by version, oldest first. */
    private final Map<String, Path> acknowledged = new LinkedHashMap<>();

    private Map.Entry<String, Path> open;
    private int built;

    PluginLane(Path home, Path jars) {
        this.home = home;
        this.jars = jars;
    }

    @Override
    public void step(Rest rest, Activity wanted, Watch watch) throws Exception {
        if (acknowledged.size() > 2) {
            open = Map.Entry.copyOf(acknowledged.entrySet().iterator().next());
            watch.during(Activity.DELETION, () -> {
                rest.delete("plugins/" + ID + "@" + open.getKey());
                return open;
            });
            acknowledged.remove(open.getKey());
        } else {
            String version = "1.0." + ++built;
            open = Map.entry(version, plugin.version(version).build(jars));
            watch.during(Activity.PLUGIN_INSTALLATION, () -> rest.upgrade(open.getValue()));
            acknowledged.put(version, open.getValue());
        }
        open = null;
    }

    @Override
    public void verify(Rest rest) throws Exception {
        Map<String, String> found = Json.readList(rest.get("plugins?all=true"), PluginInfo.class).stream()
                .filter(version -> version.descriptor().id().equals(ID))
                .collect(toMap(PluginInfo::version, PluginInfo::sha256));
        if (open != null && found.containsKey(open.getKey())) {
            acknowledged.putIfAbsent(open.getKey(), open.getValue());
        } else if (open != null) {
            acknowledged.remove(open.getKey());
        }
        assertThat(found.keySet()).as("the plugin's versions").isEqualTo(acknowledged.keySet());
        acknowledged.forEach((version, jar) -> assertThat(home.resolve("plugin-store/" + found.get(version) + ".jar"))
                .hasSameBinaryContentAs(jar));
        open = null;
    }
}
