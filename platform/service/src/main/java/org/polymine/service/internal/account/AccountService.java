package org.polymine.service.internal.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.polymine.api.RefusedException;
import org.polymine.metadata.user.User;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.account.SingleSignOn;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.ldap.Directory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@link Accounts} over the roster. Its callers have no rights yet, so it keeps the audit log itself. */
public final class AccountService implements Accounts {
    private static final Logger LOG = LoggerFactory.getLogger(AccountService.class);
    private static final String SIGN_IN = "user.sign-in";
    private static final String WRONG = "The name or the password is wrong.";

    /** A name that is no account's may be a password, typed in the wrong field. */
    private static final String UNKNOWN = "(unknown)";

    private final Roster roster;
    private final TokenService tokens;
    private final AuditLog audit;
    private final SignInThrottle throttle;
    private final Providers providers;
    private final String ownerToken;
    private final String setupToken;

    /** So that the link in an old log does not work again when a provider's only administrator leaves their group. */
    private volatile boolean hasHadAdministrator;

    public AccountService(
            Roster roster,
            TokenService tokens,
            AuditLog audit,
            SignInThrottle throttle,
            Providers providers,
            String ownerToken) {
        this.roster = roster;
        this.tokens = tokens;
        this.audit = audit;
        this.throttle = throttle;
        this.providers = providers;
        this.ownerToken = ownerToken;
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        this.setupToken = HexFormat.of().formatHex(secret);
    }

    @Override
    public Optional<String> setupToken() {
        return hasHadAdministrator || roster.all().anyMatch(User::administrator)
                ? Optional.empty()
                : Optional.of(setupToken);
    }

    @Override
    public boolean isSetupToken(String token) {
        return setupToken().filter(expected -> matches(expected, token)).isPresent();
    }

    @Override
    public synchronized Caller setUp(String token, String name, String password, String origin) {
        if (!isSetupToken(token)) {
            throw new ForbiddenException("This set-up link has been used, or is from an earlier start of the server.");
        }
        User first = Passwords.newAccount(name, password, true).signedInAt(Instant.now());
        Caller caller = roster.callerOf(first.name()).from(origin);
        audit.during(caller, "", "user.set-up", first.name(), () -> roster.add(first));
        return caller;
    }

    /** A local account's password is never shown to the directory. */
    @Override
    public Caller signIn(String name, String password, String origin) {
        // Before the slow check, so that a new password meanwhile ends this sign-in too.
        Caller caller = roster.callerOf(name).from(origin);
        Optional<User> user = roster.find(name);
        String known = user.map(User::name).orElse(UNKNOWN);
        if (hasDirectory() && user.filter(Roster::isLocal).isEmpty()) {
            try {
                return signInAt(providers.directory().orElseThrow(), name, password, origin);
            } catch (ProviderException failure) {
                throw failed(
                        known,
                        origin,
                        failure,
                        "The directory cannot be asked just now. An administrator finds the cause in the audit log.");
            }
        }
        countTry(Roster.key(name), known, origin);
        if (!throttle.inTurn(() -> Passwords.opens(password, user))) {
            throw denied(known, origin, WRONG);
        }
        throttle.succeeded(Roster.key(name));
        return begin(caller, UnaryOperator.identity());
    }

    private Caller signInAt(Directory directory, String typed, String password, String origin)
            throws ProviderException {
        Optional<Directory.Person> person = directory.find(typed);
        Optional<String> name = person.map(found -> found.identity().name());
        // By the entry's own name, since a directory takes many spellings of it.
        String key = Roster.key(name.orElse(typed));
        countTry(key, name.orElse(UNKNOWN), origin);
        if (person.isEmpty() || !directory.accepts(person.get(), password)) {
            // As slow as for a local account, so that the time does not tell which names those have.
            throttle.inTurn(() -> Passwords.opens(password, Optional.empty()));
            throw denied(name.orElse(UNKNOWN), origin, WRONG);
        }
        Caller caller = admit(person.get().identity(), origin);
        throttle.succeeded(key);
        return caller;
    }

    private void countTry(String key, String name, String origin) {
        try {
            throttle.beforeTry(key);
        } catch (RefusedException tooMany) {
            throw denied(name, origin, String.valueOf(tooMany.getMessage()));
        }
    }

    @Override
    public boolean hasDirectory() {
        return providers.directory().isPresent();
    }

    @Override
    public Optional<SingleSignOn> singleSignOn() {
        return providers.openId().map(provider -> new SingleSignOn() {
            private static final String FAILED =
                    "The identity provider has not signed you in. An administrator finds the cause in the audit log.";

            @Override
            public String label() {
                return provider.label();
            }

            @Override
            public Departure begin(URI callback, String origin) {
                try {
                    return provider.begin(callback);
                } catch (ProviderException failure) {
                    throw failed(UNKNOWN, origin, failure, FAILED);
                }
            }

            @Override
            public Caller finish(URI callback, Attempt attempt, Map<String, List<String>> answer, String origin) {
                try {
                    return admit(provider.finish(callback, attempt, answer), origin);
                } catch (ProviderException failure) {
                    throw failed(UNKNOWN, origin, failure, FAILED);
                }
            }
        });
    }

    @Override
    public synchronized Caller admit(Identity identity, String origin) {
        String provider = identity.provider().name();
        User user = roster.all()
                .filter(known ->
                        known.provider().equals(provider) && known.subject().equals(identity.subject()))
                .findFirst()
                .orElseGet(() -> enrol(identity, origin));
        UnaryOperator<User> vouched = known -> known.withStanding(identity.groups(), identity.administrator());
        if (user.groups().equals(Roster.ABSENT)) {
            roster.change(user.name(), vouched);
        }
        return begin(roster.callerOf(user.name()).from(origin), vouched);
    }

    private User enrol(Identity identity, String origin) {
        String name;
        try {
            name = Roster.checkedName(identity.name());
        } catch (RefusedException unfit) {
            throw denied(
                    UNKNOWN, origin, "The name from " + identity.provider() + " cannot be used. " + unfit.getMessage());
        }
        Optional<User> namesake = roster.find(name);
        if (namesake.filter(user -> user.provider().equals(identity.provider().name())
                        && user.subject().isEmpty())
                .isPresent()) {
            return roster.change(name, unclaimed -> unclaimed.linkedTo(unclaimed.provider(), identity.subject()));
        } else if (namesake.isPresent()) {
            throw denied(name, origin, "Another account has this name already. Ask an administrator.");
        }
        return roster.add(
                new User(name, identity.provider().name(), identity.subject(), "", List.of(), false, false, null));
    }

    private Caller begin(Caller caller, UnaryOperator<User> update) {
        if (!holds(caller)) {
            throw denied(caller.name(), caller.origin(), "This account is disabled. Ask an administrator.");
        }
        User user = roster.change(caller.name(), known -> update.apply(known).signedInAt(Instant.now()));
        if (user.administrator()) {
            hasHadAdministrator = true;
        }
        audit.record(
                caller,
                SIGN_IN,
                AuditEvent.Outcome.DONE,
                Provider.valueOf(user.provider()).id());
        return caller;
    }

    private RefusedException denied(String name, String origin, String reason) {
        audit.record(new Caller(name).from(origin), SIGN_IN, AuditEvent.Outcome.DENIED, reason);
        return new RefusedException(reason);
    }

    /** The cause names hosts and settings, so a stranger is told only where to ask. */
    private RefusedException failed(String name, String origin, ProviderException cause, String shown) {
        LOG.warn("A sign-in failed. {}", cause.getMessage());
        audit.record(
                new Caller(name).from(origin), SIGN_IN, AuditEvent.Outcome.FAILED, String.valueOf(cause.getMessage()));
        return new RefusedException(shown, cause);
    }

    @Override
    public boolean holds(Caller caller) {
        return roster.behind(caller).isPresent();
    }

    @Override
    public void signOut(Caller caller) {
        audit.record(caller, "user.sign-out", AuditEvent.Outcome.DONE, "");
    }

    @Override
    public Optional<Caller> authenticate(String token) {
        return matches(ownerToken, token) ? Optional.of(Rights.COMMAND_LINE) : tokens.authenticate(token);
    }

    /** In constant time. */
    private static boolean matches(String expected, String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), expected.getBytes(UTF_8));
    }
}
