package org.polymine.kernels.features;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Lists names in a message. */
public final class Names {
    private static final int SHOWN = 8;

    private Names() {}

    /** The first few in quotes, and how many more there are. */
    public static String of(List<String> names) {
        return names.stream().limit(SHOWN).map(name -> "'" + name + "'").collect(joining(", "))
                + (names.size() > SHOWN ? " and " + (names.size() - SHOWN) + " more" : "");
    }
}
