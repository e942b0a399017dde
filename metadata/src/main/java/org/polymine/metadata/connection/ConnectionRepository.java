package org.polymine.metadata.connection;

import java.util.List;
import java.util.Optional;
import org.polymine.metadata.internal.ObjectGraph;

/** Connections, whose names match in any letter case, and the drivers that all projects share. */
public final class ConnectionRepository {
    private final ObjectGraph graph;

    public ConnectionRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public void save(SavedConnection connection, String owner) {
        ConnectionEntity entity = graph.named(ConnectionEntity.class, connection.name())
                .orElseGet(() -> {
                    ConnectionEntity first = new ConnectionEntity();
                    first.nameKey = graph.key(connection.name());
                    return graph.add(first, connection.name(), owner);
                });
        entity.describe(connection.description());
        entity.url = connection.url();
        entity.user = connection.user();
        entity.sealedPassword = connection.sealedPassword();
        entity.writable = connection.writable();
    }

    /** By name. */
    public List<SavedConnection> all() {
        return graph
                .list(
                        ConnectionEntity.class,
                        "SELECT c FROM ConnectionEntity c WHERE c.nameKey LIKE ?1 ORDER BY c.nameKey",
                        graph.anyKey())
                .stream()
                .map(ConnectionRepository::describe)
                .toList();
    }

    public Optional<SavedConnection> find(String name) {
        return graph.named(ConnectionEntity.class, name).map(ConnectionRepository::describe);
    }

    /** Records that a source was read through a connection, if that is still there. */
    public void link(String name, long sourceId) {
        graph.named(ConnectionEntity.class, name).ifPresent(connection -> graph.link(connection.id(), sourceId, null));
    }

    public void delete(SavedConnection connection) {
        graph.named(ConnectionEntity.class, connection.name()).ifPresent(graph::remove);
    }

    /** In place of any other jar of the same class. */
    public void add(SavedDriver driver, String owner) {
        removeDriver(driver.className());
        DriverEntity entity = new DriverEntity();
        entity.sha256 = driver.sha256();
        entity.version = driver.version();
        graph.in(ObjectGraph.WHOLE_HOME).add(entity, driver.className(), owner);
    }

    public void removeDriver(String className) {
        graph.list(DriverEntity.class, "SELECT d FROM DriverEntity d WHERE d.name = ?1", className)
                .forEach(graph::remove);
    }

    /** Newest first. */
    public List<SavedDriver> drivers() {
        return graph.list(DriverEntity.class, "SELECT d FROM DriverEntity d ORDER BY d.id DESC").stream()
                .map(driver -> new SavedDriver(driver.name(), driver.version, driver.sha256))
                .toList();
    }

    private static SavedConnection describe(ConnectionEntity entity) {
        return new SavedConnection(
                entity.name(), entity.about(), entity.url, entity.user, entity.sealedPassword, entity.writable);
    }
}
