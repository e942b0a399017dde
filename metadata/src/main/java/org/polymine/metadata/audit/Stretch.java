package org.polymine.metadata.audit;

/** A range of events' ids, short enough that a search of it keeps no other transaction waiting. */
public record Stretch(long after, long last) {
    public static final int LENGTH = 10_000;
}
