package org.polymine.kernels.description;

import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** The limit on searches that read the rows once for each pair or triple of columns. */
public final class Effort {
    /** Cells read: about a minute's work. */
    public static final double LIMIT = 2e10;

    /** What a table costs to set up and test, in rows. */
    public static final int OVERHEAD = 3_000;

    private Effort() {}

    public static void requirePairs(String method, int columns, double pairs, int rows) {
        if (pairs * (rows + (double) OVERHEAD) > LIMIT) {
            throw new RefusedException(
                    method + " cannot compare the pairs of " + Phrases.count(columns, "column") + " in "
                            + Phrases.count(rows, "row")
                            + ": the limit is 20 billion pairs times rows. Give some columns the role ignore, or take a sample.");
        }
    }
}
