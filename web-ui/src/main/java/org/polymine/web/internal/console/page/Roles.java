package org.polymine.web.internal.console.page;

import static org.polymine.web.internal.Words.tr;

import org.polymine.service.rights.Right;

/** Rights as pages name them. */
public final class Roles {
    private Roles() {}

    public static String name(Right right) {
        return switch (right) {
            case USER -> tr("No role");
            case VIEWER -> tr("Viewer");
            case ANALYST -> tr("Analyst");
            case OWNER -> tr("Owner");
            case ADMINISTRATOR -> tr("Administrator");
        };
    }
}
