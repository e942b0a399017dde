package org.polymine.web.internal.drawing;

import java.util.List;

/** The colours of {@code palette.js}, for what the server draws. */
public final class Colours {
    private static final List<String> PALETTE =
            List.of("#14a89a", "#f09a2b", "#6c7ff2", "#e5608f", "#8bb82d", "#38a9e4", "#a771d9", "#b98a5c");
    private static final double GOLDEN_ANGLE = 137.5;

    private Colours() {}

    /** Takes {@link Traces#GREY} too. */
    public static String of(int index) {
        if (index == Traces.GREY) {
            return "#8a95a1";
        }
        return index < PALETTE.size()
                ? PALETTE.get(index)
                : "hsl(" + Math.round(index * GOLDEN_ANGLE) % 360 + ", 55%, 55%)";
    }
}
