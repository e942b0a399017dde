package org.polymine.metadata.connection;

import org.jspecify.annotations.Nullable;

/** A connection as it is stored, with its password encrypted. */
public record SavedConnection(
        String name,
        String description,
        String url,
        String user,
        @Nullable String sealedPassword,
        boolean writable) {
    @Override
    public String toString() {
        return name;
    }
}
