package org.polymine.api;

import java.util.Locale;

/** What a column holds, and so which kind of {@link Column} carries it. */
public enum FieldType {
    /** Real numbers, in a {@link Column.Numeric}. */
    NUMERIC,
    /** Whole numbers, in a {@link Column.Whole}. */
    WHOLE,
    /** Days since 1970-01-01, in a {@link Column.Whole}. */
    DATE,
    /** Microseconds since 1970-01-01T00:00, with no time zone, in a {@link Column.Whole}. */
    TIMESTAMP,
    /** One of the field's labels, in a {@link Column.Nominal}. */
    NOMINAL,
    /** Free text, in a {@link Column.Text}. */
    TEXT,
    /** A set of the field's labels, such as a basket, in a {@link Column.Items}. */
    ITEMS;

    /** The name that users type. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the column is a {@link Column.Quantity}. */
    public boolean isQuantity() {
        return this == NUMERIC || this == WHOLE || this == DATE || this == TIMESTAMP;
    }
}
