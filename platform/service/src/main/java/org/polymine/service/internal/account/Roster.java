package org.polymine.service.internal.account;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.metadata.user.User;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Provider;
import org.polymine.service.project.Projects;

/** The accounts, in memory too, so that a check of rights waits for no transaction. */
public final class Roster {
    /** Stands for the groups of one whom their provider no longer vouches for, and who has no rights until it does. It is stored. */
    static final List<String> ABSENT = List.of("(suspended)");

    private final MetadataStore metadata;
    private final Map<String, User> users = new ConcurrentHashMap<>();

    /** Sign-ins end with the process, so these need not be stored. */
    private final Map<String, Long> generations = new ConcurrentHashMap<>();

    public Roster(MetadataStore metadata) {
        this.metadata = metadata;
        metadata.call(repositories -> repositories.users().all()).forEach(user -> users.put(key(user.name()), user));
    }

    /** What the names of users, groups and tokens are compared by. */
    public static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    static String checkedName(String name) {
        if (!name.strip().matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@'+-]{0,127}")) {
            throw new RefusedException("A user name has up to 128 letters, digits, spaces and the signs . _ @ ' + -");
        }
        return name.strip();
    }

    public Optional<User> find(String name) {
        return Optional.ofNullable(users.get(key(name)));
    }

    public User get(String name) {
        return find(name).orElseThrow(() -> new NotFoundException("There is no user '" + name + "'."));
    }

    Stream<User> all() {
        return users.values().stream();
    }

    public boolean knowsGroup(String name) {
        return all().flatMap(user -> user.groups().stream()).map(Roster::key).anyMatch(key(name)::equals);
    }

    static boolean isLocal(User user) {
        return user.provider().equals(Provider.LOCAL.name());
    }

    synchronized User add(User user) {
        if (find(user.name()).isPresent()) {
            throw new RefusedException("There is a user called '" + user.name() + "' already.");
        }
        return save(user);
    }

    /** Changes take turns, so that a sign-in cannot write back an account that has just been disabled. */
    synchronized User change(String name, UnaryOperator<User> change) {
        return save(change.apply(get(name)));
    }

    private User save(User user) {
        metadata.run(repositories -> repositories.users().save(user));
        users.put(key(user.name()), user);
        return user;
    }

    /** As one who signs in now. */
    Caller callerOf(String name) {
        return new Caller(
                find(name).map(User::name).orElse(name), Projects.DEFAULT, generations.getOrDefault(key(name), 0L), "");
    }

    void endSignIns(String name) {
        generations.merge(key(name), 1L, Long::sum);
    }

    /** Empty where the caller's sign-in has ended. */
    Optional<User> behind(Caller caller) {
        return find(caller.name())
                .filter(user -> !user.disabled()
                        && !user.groups().equals(ABSENT)
                        && callerOf(caller.name()).generation() == caller.generation());
    }
}
