package org.polymine.service.connection;

import org.jspecify.annotations.Nullable;

/**
 * A connection to save.
 *
 * @param password null to keep the stored one, which lasts only while the address and the user stay the same
 */
public record ConnectionDraft(
        String name,
        String description,
        String url,
        String user,
        @Nullable String password,
        boolean writable) {
    @Override
    public String toString() {
        return name;
    }
}
