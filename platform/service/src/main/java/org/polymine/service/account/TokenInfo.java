package org.polymine.service.account;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A personal token, without its secret.
 *
 * @param expires null where it never does
 * @param lastUsed to within a minute; null where it has not been used
 */
public record TokenInfo(
        String name,
        String owner,
        Instant created,
        @Nullable Instant expires,
        @Nullable Instant lastUsed) {}
