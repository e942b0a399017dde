package org.polymine.web.internal.drawing;

import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/** Reads a line of the profiles of clusters. */
public final class Profile {
    private Profile() {}

    /** Whether it is about a category. A stored profile may have no column for those. */
    public static boolean isShare(Row line) {
        return line.has("value") && line.value("value") != null;
    }

    /** The column, with any category. */
    public static String subject(Row line) {
        return line.text("column") + (isShare(line) ? " = " + line.text("value") : "");
    }

    /** One of its means. */
    public static String text(Row line, String mean) {
        double value = line.number(mean);
        return Double.isNaN(value) ? "–" : isShare(line) ? Formats.percent(value) : Formats.number(value);
    }
}
