package org.polymine.service.comparison;

import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/**
 * Names the rows of one part that differ between two runs in one way.
 *
 * @param step as the later run calls it
 */
public record Difference(long before, long after, String step, String part, Kind kind) {
    public enum Kind {
        /** Only in the later run. */
        GAINED,
        LOST,
        /** In both, with another prediction or cluster. These count as changed too. */
        REPREDICTED,
        /** In both, with any other value. */
        CHANGED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Kind parse(String text) {
            return Stream.of(values())
                    .filter(kind -> kind.id().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new RefusedException(
                            "Rows can be gained, lost, changed or repredicted, not '" + text + "'."));
        }
    }
}
