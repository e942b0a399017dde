package org.polymine.engine.result;

import org.polymine.api.Dataset;
import org.polymine.api.Drawing;
import org.polymine.api.Drawings;

/** One named table of a result. */
public record Part(String name, Form form, Dataset table, Drawings drawings) {
    public Part(String name, Form form, Dataset table) {
        this(name, form, table, Drawings.NONE);
    }

    /** A table with no form of its own. */
    public static Part drawn(String name, Dataset table, Drawing... drawings) {
        return new Part(name, Form.TABLE, table, Drawings.of(drawings));
    }
}
