package org.polymine.service.account;

import java.util.Locale;
import org.polymine.service.project.Projects;

/**
 * Someone who has proved who they are to {@link Accounts}, and the project in which they work.
 *
 * @param generation how often the account's sign-ins had been ended when this one began
 * @param origin how and from where they call, for the audit log
 */
public record Caller(String name, String project, long generation, String origin) {
    public Caller {
        project = project.strip().toLowerCase(Locale.ROOT);
    }

    public Caller(String name) {
        this(name, Projects.DEFAULT, 0, "");
    }

    public Caller in(String otherProject) {
        return new Caller(name, otherProject, generation, origin);
    }

    /** Adds to the origin. */
    public Caller from(String place) {
        return new Caller(name, project, generation, origin.isEmpty() ? place : origin + ", " + place);
    }
}
