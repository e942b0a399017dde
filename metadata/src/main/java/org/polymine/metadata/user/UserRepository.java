package org.polymine.metadata.user;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** Accounts, and their personal tokens. */
public final class UserRepository {
    private final ObjectGraph graph;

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
        this.graph = graph.in(ObjectGraph.WHOLE_HOME);
    }

    /** Adds one, or changes the one of its name. */
    public void save(User user) {
        UserEntity entity = graph.named(UserEntity.class, user.name()).orElseGet(() -> {
            UserEntity first = new UserEntity();
            first.nameKey = graph.key(user.name());
            return graph.add(first, user.name(), user.name());
        });
        entity.provider = user.provider();
        entity.subject = user.subject();
        entity.passwordHash = user.passwordHash();
        entity.groups = String.join("\n", user.groups());
        entity.administrator = user.administrator();
        entity.disabled = user.disabled();
        entity.lastSignIn = user.lastSignIn() == null ? null : user.lastSignIn().toEpochMilli();
    }

    public List<User> all() {
        return graph.list(UserEntity.class, "SELECT u FROM UserEntity u").stream()
                .map(user -> new User(
                        user.name(),
                        user.provider,
                        user.subject,
                        user.passwordHash,
                        user.groups.lines().toList(),
                        user.administrator,
                        user.disabled,
                        instant(user.lastSignIn)))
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
