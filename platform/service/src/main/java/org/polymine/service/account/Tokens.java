package org.polymine.service.account;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Personal tokens, with which programs act as a user. Only a hash of each secret is kept. */
public interface Tokens {
    int MAX_DAYS = 3_650;

    /** The caller's own or, for an administrator, everyone's. Newest first, with those that have expired. */
    List<TokenInfo> list(Caller caller);

    /**
     * Refuses a name that another of the caller's tokens has.
     *
     * @param days how long it lasts; null for no end
     * @param askedWith the secret by which the caller is known, if any. The new token expires no later than that one
     */
    Issued create(Caller caller, String name, @Nullable Integer days, @Nullable String askedWith);

    /** Takes effect at once. Only an administrator may name another owner. */
    void revoke(Caller caller, String owner, String name);

    /** A new token, with the secret that is never shown again. */
    record Issued(TokenInfo token, String secret) {
        @Override
        public String toString() {
            return token.toString();
        }
    }
}
