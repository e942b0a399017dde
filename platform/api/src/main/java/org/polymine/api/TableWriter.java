package org.polymine.api;

import org.jspecify.annotations.Nullable;

/**
 * Takes output that may be too large for the heap. Rows go into numbered sections, which threads may fill at the same
 * time; the finished table has them in the order of their numbers, so it does not depend on the threads.
 */
public interface TableWriter {
    /** Opens a section for one thread. Each number is used at most once. */
    Section section(int number);

    /** The rows of all sections, which must be closed. */
    Dataset finish();

    /** Takes rows one cell at a time, in the schema's order. */
    interface Section extends AutoCloseable {
        /** For a numeric column; NaN is missing. */
        Section number(double value);

        /** For a column of whole numbers, dates or timestamps. */
        Section whole(long value);

        /** For a nominal column. */
        Section code(int code);

        /** For a text column; null is missing. */
        Section text(@Nullable String value);

        /** Takes a copy of the first {@code length} codes. */
        Section items(int[] codes, int length);

        /** Ends a row that has all its cells. */
        void endRow();

        @Override
        void close();
    }
}
