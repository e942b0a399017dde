package org.polymine.service.catalog;

import org.polymine.api.RefusedException;
import org.polymine.engine.task.Names;

/** The names of schedules and alert rules, which are spelled as those of tasks are. */
public final class Titles {
    private Titles() {}

    /** {@code what} is such as "a schedule". */
    public static String checked(String what, String name) {
        try {
            return Names.task(name);
        } catch (RefusedException unfit) {
            throw new RefusedException(
                    "'" + name + "' cannot name " + what + ". Use up to 100 letters, digits, spaces, _, . and -.",
                    unfit);
        }
    }
}
