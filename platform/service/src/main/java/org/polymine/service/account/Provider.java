package org.polymine.service.account;

import java.util.Locale;

/** Who vouches for an account. */
public enum Provider {
    LOCAL,
    LDAP,
    OIDC;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
