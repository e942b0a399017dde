package org.polymine.web.internal.console.widget;

import org.jspecify.annotations.Nullable;

/** The order of a table's rows; a null key is the stored order. */
public record Sort(@Nullable String key, boolean descending) {
    public static final Sort STORED = new Sort(null, false);
}
