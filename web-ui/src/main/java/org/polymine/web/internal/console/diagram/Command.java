package org.polymine.web.internal.console.diagram;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.diagram.Layout.Point;
import org.polymine.web.internal.console.draft.Wire;

/**
 * What {@code diagram.js} asks for.
 *
 * @param steps those that are chosen, or the one that a wire begins at
 * @param entry the id of the palette's entry to add
 * @param target the step to connect to, or to add after
 * @param wire one to remove, to lead elsewhere, or to put a new step into
 * @param turn how many times the user had chosen steps when it was sent
 */
record Command(
        String type,
        List<String> steps,
        @Nullable String entry,
        @Nullable String target,
        @Nullable String port,
        @Nullable Wire wire,
        @Nullable Point at,
        @Nullable Map<String, Point> places,
        int turn) {
    static Command of(String type, List<String> steps) {
        return new Command(type, steps, null, null, null, null, null, null, 0);
    }
}
