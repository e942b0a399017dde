package org.polymine.service.project;

import java.util.List;
import java.util.Locale;
import org.polymine.service.rights.Right;

/**
 * That someone has a role in a project. Of a user's own and their groups' roles, the highest holds.
 *
 * @param role viewer, analyst or owner
 */
public record Member(Kind kind, String name, Right role) {
    public static final List<Right> ROLES = List.of(Right.VIEWER, Right.ANALYST, Right.OWNER);

    public enum Kind {
        USER,
        /** Of the directory or the identity provider. */
        GROUP;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
