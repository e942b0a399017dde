package org.polymine.service.internal.account;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.polymine.metadata.user.UserRepository;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Caller;

/** Who may do what. Every account may work with data, tasks and runs; administrators also manage plugins. */
public final class Rights {
    /** Whoever can read the home's token file. No account can have this name. */
    public static final Caller OWNER = new Caller("(command line)");

    private final Map<String, UserRepository.User> users = new ConcurrentHashMap<>();

    void admit(UserRepository.User user) {
        users.put(key(user.name()), user);
    }

    Optional<UserRepository.User> find(String name) {
        return Optional.ofNullable(users.get(key(name)));
    }

    boolean hasAdministrator() {
        return users.values().stream().anyMatch(UserRepository.User::administrator);
    }

    public void requireUser(Caller caller) {
        if (!caller.equals(OWNER) && find(caller.name()).isEmpty()) {
            throw new ForbiddenException("Sign in first.");
        }
    }

    boolean isAdministrator(Caller caller) {
        return caller.equals(OWNER)
                || find(caller.name())
                        .filter(UserRepository.User::administrator)
                        .isPresent();
    }

    public void requireAdministrator(Caller caller) {
        if (!isAdministrator(caller)) {
            throw new ForbiddenException("Only an administrator may do this.");
        }
    }

    static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
