package org.polymine.api;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** What a column is for. */
public enum Role {
    INPUT,
    TARGET,
    ID,
    WEIGHT,
    TRANSACTION,
    ITEM,
    TIME,
    TEXT,
    IGNORE;

    /** The name that users type. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Role parse(String text) {
        for (Role role : values()) {
            if (role.id().equalsIgnoreCase(text.strip())) {
                return role;
            }
        }
        throw new RefusedException("There is no role '" + text + "'. The roles are "
                + Arrays.stream(values()).map(Role::id).collect(joining(", ")) + ".");
    }
}
