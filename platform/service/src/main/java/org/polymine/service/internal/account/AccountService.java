package org.polymine.service.internal.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.metadata.user.UserRepository;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;

/** Local accounts, with passwords kept as bcrypt hashes. */
public final class AccountService implements Accounts {
    private static final BCrypt.Version BCRYPT = BCrypt.Version.VERSION_2A;
    private static final int COST = 12;
    /** Checked for an unknown name, so that it takes as long as a wrong password. */
    private static final String NO_HASH = "$2a$" + COST + "$" + ".".repeat(53);

    private final MetadataStore metadata;
    private final Rights rights;
    private final String ownerToken;
    private final String setupToken;
    private final TokenService tokens;
    private final SignInThrottle throttle = new SignInThrottle(Instant::now);

    public AccountService(MetadataStore metadata, Rights rights, TokenService tokens, String ownerToken) {
        this.metadata = metadata;
        this.rights = rights;
        this.ownerToken = ownerToken;
        this.tokens = tokens;
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        this.setupToken = HexFormat.of().formatHex(secret);
        metadata.call(repositories -> repositories.users().all()).forEach(rights::admit);
    }

    @Override
    public Optional<String> setupToken() {
        return rights.hasAdministrator() ? Optional.empty() : Optional.of(setupToken);
    }

    @Override
    public boolean isSetupToken(String token) {
        return setupToken().filter(expected -> matches(expected, token)).isPresent();
    }

    @Override
    public synchronized Caller setUp(String token, String name, String password) {
        if (!isSetupToken(token)) {
            throw new ForbiddenException("This set-up link has been used, or is from an earlier start of the server.");
        }
        if (!name.strip().matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@-]{0,63}")) {
            throw new RefusedException("A user name has up to 64 letters, digits, spaces, dots, hyphens, _ and @.");
        }
        if (password.length() < MIN_PASSWORD_LENGTH) {
            throw new RefusedException("A password needs at least " + MIN_PASSWORD_LENGTH + " characters.");
        }
        String hash = BCrypt.with(BCRYPT, LongPasswordStrategies.hashSha512(BCRYPT))
                .hashToString(COST, password.toCharArray());
        UserRepository.User user = new UserRepository.User(name.strip(), hash, true);
        metadata.run(repositories -> repositories.users().add(user));
        rights.admit(user);
        return new Caller(user.name());
    }

    @Override
    public Caller signIn(String name, String password) {
        throttle.beforeTry(Rights.key(name));
        Optional<UserRepository.User> user = rights.find(name);
        boolean verified = BCrypt.verifyer(BCRYPT, LongPasswordStrategies.hashSha512(BCRYPT))
                .verify(
                        password.toCharArray(),
                        user.map(UserRepository.User::passwordHash).orElse(NO_HASH))
                .verified;
        if (!verified || user.isEmpty()) {
            throw new RefusedException("The name or the password is wrong.");
        }
        throttle.succeeded(Rights.key(name));
        return new Caller(user.get().name());
    }

    @Override
    public Optional<Caller> authenticate(String token) {
        return matches(ownerToken, token) ? Optional.of(Rights.OWNER) : tokens.authenticate(token);
    }

    /** In constant time. */
    private static boolean matches(String expected, String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), expected.getBytes(UTF_8));
    }
}
