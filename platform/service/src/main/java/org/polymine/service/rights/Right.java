package org.polymine.service.rights;

import java.util.Locale;

/** What a caller must be. Each includes those before it, and the three roles are held in the caller's project. */
public enum Right {
    /** Anyone who is signed in. */
    USER,
    /** Reads, exports and scores. */
    VIEWER,
    /** Also changes, deletes and runs. */
    ANALYST,
    /** Also gives roles, and erases tables. */
    OWNER,
    /** Manages users, projects, plugins, drivers and connections, and is an owner of every project. */
    ADMINISTRATOR;

    public boolean includes(Right other) {
        return compareTo(other) >= 0;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
