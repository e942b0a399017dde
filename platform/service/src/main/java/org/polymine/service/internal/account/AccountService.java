package org.polymine.service.internal.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.polymine.api.RefusedException;
import org.polymine.metadata.user.User;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.audit.AuditLog;

/** {@link Accounts} over the roster. Its callers have no rights yet, so it keeps the audit log itself. */
public final class AccountService implements Accounts {
    private static final String SIGN_IN = "user.sign-in";

    /** A name that is no account's may be a password, typed in the wrong field. */
    private static final String UNKNOWN = "(unknown)";

    private final Roster roster;
    private final TokenService tokens;
    private final AuditLog audit;
    private final SignInThrottle throttle;
    private final String ownerToken;
    private final String setupToken;

    public AccountService(
            Roster roster, TokenService tokens, AuditLog audit, SignInThrottle throttle, String ownerToken) {
        this.roster = roster;
        this.tokens = tokens;
        this.audit = audit;
        this.throttle = throttle;
        this.ownerToken = ownerToken;
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        this.setupToken = HexFormat.of().formatHex(secret);
    }

    @Override
    public Optional<String> setupToken() {
        return roster.all().anyMatch(User::administrator) ? Optional.empty() : Optional.of(setupToken);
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

    @Override
    public Caller signIn(String name, String password, String origin) {
        throttle.beforeTry(Roster.key(name));
        // Before the slow check, so that a new password meanwhile ends this sign-in too.
        Caller caller = roster.callerOf(name).from(origin);
        Optional<User> user = roster.find(name);
        if (!Passwords.opens(password, user)) {
            throw denied(user.map(User::name).orElse(UNKNOWN), origin, "The name or the password is wrong.");
        }
        throttle.succeeded(Roster.key(name));
        return begin(caller, UnaryOperator.identity());
    }

    @Override
    public synchronized Caller admit(Identity identity, String origin) {
        String provider = identity.provider().name();
        User user = roster.all()
                .filter(known ->
                        known.provider().equals(provider) && known.subject().equals(identity.subject()))
                .findFirst()
                .orElseGet(() -> enrol(identity, origin));
        return begin(
                roster.callerOf(user.name()).from(origin),
                known -> known.withStanding(identity.groups(), identity.administrator()));
    }

    private User enrol(Identity identity, String origin) {
        String name = Roster.checkedName(identity.name());
        if (roster.find(name).isPresent()) {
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
