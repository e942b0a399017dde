package org.polymine.plugin.prefixspan;

import java.util.Collections;
import java.util.List;

/**
 * The commonest case of {@link Insertions#leadsToEveryEnd}, settled without reading the sequences: a pattern's last step can
 * always be made by way of another step from the same prefix.
 */
final class Detours {
    /** How many of the items just before the pattern's first end are tried. What they miss is found later. */
    private static final int TRIES = 16;

    private final Events events;
    private final Timing timing;

    Detours(Events events, Timing timing) {
        this.events = events;
        this.timing = timing;
    }

    /** The siblings are in the order of their steps. */
    boolean exist(Projection pattern, List<Projection> siblings) {
        if (timing.hasMaxGap || pattern.step < events.stepAfter(0)) {
            return false;
        }
        int first = pattern.position(0);
        for (int at = first - 1; at >= Math.max(0, first - TRIES); at--) {
            Projection key = new Projection(events.stepAfter(events.items[at]), 0, 0);
            int found = Collections.binarySearch(siblings, key, Projection.BY_STEP);
            if (found >= 0 && precedes(siblings.get(found), pattern)) {
                return true;
            }
        }
        return false;
    }

    /** A window that reaches as far is of the same sequence. */
    private boolean precedes(Projection detour, Projection pattern) {
        for (int place = 0, passed = 0; place < pattern.size(); place++) {
            int end = events.starts[timing.previousTo[events.elementAt[pattern.position(place)]]];
            while (passed < detour.size() && detour.position(passed) < end) {
                passed++;
            }
            if (passed == 0 || detour.windowTo(passed - 1) < pattern.windowTo(place)) {
                return false;
            }
        }
        return true;
    }
}
