package org.polymine.service.run;

import java.util.Locale;
import java.util.stream.Stream;

/** A queued run starts before all those of a lower priority. */
public enum Priority {
    LOW,
    NORMAL,
    HIGH;

    /** As it is stored. */
    public int level() {
        return compareTo(NORMAL);
    }

    public static Priority ofLevel(int level) {
        return Stream.of(values())
                .filter(priority -> priority.level() == level)
                .findFirst()
                .orElseThrow();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
