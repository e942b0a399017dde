package org.polymine.service.internal.account;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import java.util.List;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.metadata.user.User;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Provider;

/** Keeps passwords as bcrypt hashes. One past bcrypt's 72 bytes is digested first, and not cut. */
final class Passwords {
    private static final BCrypt.Version BCRYPT = BCrypt.Version.VERSION_2A;
    private static final int COST = 12;

    /** Checked where there is no hash, so that an unknown name takes as long as a wrong password. */
    private static final String NO_HASH = "$2a$" + COST + "$" + ".".repeat(53);

    private Passwords() {}

    /** Refuses a short one. */
    static String hash(String password) {
        if (password.length() < Accounts.MIN_PASSWORD_LENGTH) {
            throw new RefusedException("A password needs at least " + Accounts.MIN_PASSWORD_LENGTH + " characters.");
        }
        return BCrypt.with(BCRYPT, LongPasswordStrategies.hashSha512(BCRYPT))
                .hashToString(COST, password.toCharArray());
    }

    static boolean opens(String password, Optional<User> user) {
        Optional<String> hash = user.filter(Roster::isLocal).map(User::passwordHash);
        return BCrypt.verifyer(BCRYPT, LongPasswordStrategies.hashSha512(BCRYPT))
                        .verify(password.toCharArray(), hash.orElse(NO_HASH))
                        .verified
                && hash.isPresent();
    }

    static User newAccount(String name, String password, boolean administrator) {
        return new User(
                Roster.checkedName(name),
                Provider.LOCAL.name(),
                "",
                hash(password),
                List.of(),
                administrator,
                false,
                null);
    }
}
