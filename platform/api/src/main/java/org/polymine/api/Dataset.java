package org.polymine.api;

import java.util.function.Consumer;

/** Rows that may be too many for the heap. They can be read any number of times, always in the same order. */
public interface Dataset {
    Schema schema();

    long rowCount();

    /** Hands over all rows, in order, as tables of this schema. The action may keep the tables that it is given. */
    void forEachBatch(Consumer<Table> action);
}
