package org.polymine.service.account;

import java.util.Optional;

/**
 * Signs users in. There is no default password: a one-time token creates the first administrator. {@code origin} is the
 * client's address, for the audit log.
 */
public interface Accounts {
    int MIN_PASSWORD_LENGTH = 10;

    /** The token for the set-up link, while there is no administrator. It is new at each start. */
    Optional<String> setupToken();

    boolean isSetupToken(String token);

    /** Creates the administrator and uses up the token. */
    Caller setUp(String token, String name, String password, String origin);

    /** Refuses a wrong name or password without saying which, and slows repeated failures. */
    Caller signIn(String name, String password, String origin);

    /** Whether {@link #signIn} also asks an LDAP directory. */
    boolean hasDirectory();

    /** Empty unless a provider is set. */
    Optional<SingleSignOn> singleSignOn();

    /** Signs in one whom a provider has vouched for. Their account is made at the first time, and never takes another's name. */
    Caller admit(Identity identity, String origin);

    /** Whether a sign-in still holds. Disabling its account ends it, and so does a new password. */
    boolean holds(Caller caller);

    void signOut(Caller caller);

    /** Who a bearer token belongs to: the home's own, or a personal one that has not expired. */
    Optional<Caller> authenticate(String token);
}
