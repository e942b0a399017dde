package org.polymine.service.internal.home;

import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;

/** The limit on what users write about an object. */
public final class Descriptions {
    private static final int MAX_CHARACTERS = 4000;

    private Descriptions() {}

    public static String checked(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new RefusedException(
                    "A description can have at most " + Cells.count(MAX_CHARACTERS, "character") + ".");
        }
        return text.strip();
    }

    /** For a text that the user did not write as a description. */
    public static String cut(String text) {
        return text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS - 1) + "…" : text;
    }
}
