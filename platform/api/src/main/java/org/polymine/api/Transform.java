package org.polymine.api;

import java.util.List;

/** Fitted preparation: changes to columns, made in order. Columns that it does not name pass through. */
public record Transform(List<Change> changes) implements Model {
    public Transform {
        changes = List.copyOf(changes);
    }

    /** A change to one column. */
    public sealed interface Change {
        /** The column as it was in training. */
        Field field();
    }

    /** Puts a number where one is missing. A fraction makes whole numbers numeric, and is rounded for dates and timestamps. */
    public record FillNumber(Field field, double value) implements Change {}

    /** Puts a label where one is missing, or was not among the field's labels in training. */
    public record FillLabel(Field field, String label) implements Change {}

    /** Gives a column the ignore role, so that it passes through but no later method reads it. */
    public record Ignore(Field field) implements Change {}
}
