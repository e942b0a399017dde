package org.polymine.metadata.user;

import java.util.List;
import org.polymine.metadata.internal.ObjectGraph;

/** Local accounts. */
public final class UserRepository {
    private final ObjectGraph graph;

    public record User(String name, String passwordHash, boolean administrator) {}

    public UserRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public void add(User user) {
        UserEntity entity = new UserEntity();
        entity.nameKey = ObjectGraph.key(user.name());
        entity.passwordHash = user.passwordHash();
        entity.administrator = user.administrator();
        graph.add(entity, user.name(), user.name());
    }

    public List<User> all() {
        return graph.list(UserEntity.class, "SELECT u FROM UserEntity u").stream()
                .map(user -> new User(user.name(), user.passwordHash, user.administrator))
                .toList();
    }
}
