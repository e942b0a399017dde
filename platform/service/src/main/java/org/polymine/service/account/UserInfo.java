package org.polymine.service.account;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An account.
 *
 * @param groups as its directory or identity provider last gave them
 */
public record UserInfo(
        String name,
        Provider provider,
        boolean administrator,
        boolean enabled,
        List<String> groups,
        @Nullable Instant lastSignIn) {}
