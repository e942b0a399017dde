package org.polymine.metadata.project;

import org.jspecify.annotations.Nullable;

/** One project. A limit is null where there is none. */
public record SavedProject(
        long number,
        String name,
        String description,
        @Nullable Long mostBytes,
        @Nullable Integer mostRunning,
        @Nullable Integer mostQueued) {
    /** That a user or a group has a role. */
    public record Member(String kind, String holder, String role) {}
}
