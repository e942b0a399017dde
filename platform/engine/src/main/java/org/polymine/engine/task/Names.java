package org.polymine.engine.task;

import org.polymine.api.RefusedException;

/** What may be called what. Names appear in addresses and file names, so they hold nothing that those treat specially. */
public final class Names {
    private static final String FIRST = "[\\p{L}\\p{N}_]";
    private static final String WORD = FIRST + "[\\p{L}\\p{M}\\p{N}_-]*";
    private static final int MAX_LENGTH = 100;

    private Names() {}

    public static String table(String name) {
        return checked(
                "table",
                name,
                WORD + "(\\." + WORD + ")?",
                "letters, digits, _ and -, perhaps after a subject and a dot");
    }

    public static String model(String name) {
        return checked("model", name, WORD + "(\\." + WORD + ")?", "letters, digits, _ and -, perhaps with one dot");
    }

    public static String task(String name) {
        return checked("task", name, FIRST + "[\\p{L}\\p{M}\\p{N}_. -]*(?<! )", "letters, digits, spaces, _, . and -");
    }

    static String step(String name) {
        return word("step", name);
    }

    /** For any other kind of object. */
    public static String word(String kind, String name) {
        return checked(kind, name, WORD, "letters, digits, _ and -");
    }

    private static String checked(String kind, String name, String pattern, String permitted) {
        if (name.length() > MAX_LENGTH || !name.matches(pattern)) {
            throw new RefusedException(
                    "'" + name + "' cannot name a " + kind + ". Use up to " + MAX_LENGTH + " " + permitted + ".");
        }
        return name;
    }
}
