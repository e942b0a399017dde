package org.polymine.metadata.user;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** Local accounts, and their personal tokens. */
public final class UserRepository {
    private final ObjectGraph graph;

    public record User(String name, String passwordHash, boolean administrator) {}

    public record Token(
            String sha256,
            String owner,
            String name,
            Instant created,
            @Nullable Instant expires,
            @Nullable Instant lastUsed) {
        public Token usedAt(Instant time) {
            return new Token(sha256, owner, name, created, expires, time);
        }
    }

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

    public List<Token> tokens() {
        return graph.list(TokenEntity.class, "SELECT t FROM TokenEntity t").stream()
                .map(token -> new Token(
                        token.secretSha256,
                        token.owner,
                        token.name,
                        Instant.ofEpochMilli(token.created),
                        instant(token.expires),
                        instant(token.lastUsed)))
                .toList();
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }

    public void addToken(Token token) {
        TokenEntity entity = new TokenEntity();
        entity.secretSha256 = token.sha256();
        entity.owner = token.owner();
        entity.name = token.name();
        entity.created = token.created().toEpochMilli();
        entity.expires = token.expires() == null ? null : token.expires().toEpochMilli();
        graph.insert(entity);
    }

    public void noteUse(String sha256, Instant time) {
        graph.first(TokenEntity.class, "SELECT t FROM TokenEntity t WHERE t.secretSha256 = ?1", sha256)
                .ifPresent(token -> token.lastUsed = time.toEpochMilli());
    }

    public void removeToken(String sha256) {
        graph.update("DELETE FROM TokenEntity t WHERE t.secretSha256 = ?1", sha256);
    }
}
