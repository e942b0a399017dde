package org.polymine.warehouse.read;

/** What the readers refuse. Each limit is well above real use, and is stated in the manual. */
final class Limits {
    static final long FILE_BYTES = 64L << 30;
    /** A packed file may unpack to this many bytes, or to {@link #UNPACKED_RATIO} times its size if that is more. */
    static final long UNPACKED_BYTES = 256L << 20;

    static final int UNPACKED_RATIO = 200;
    static final int ROW_CELLS = 100_000;
    static final int CELL_CHARACTERS = 1_000_000;
    static final int ROW_CHARACTERS = 16_000_000;
    /** A column of words with more different values than this is text. */
    static final int LABELS = 100_000;

    static final int LABEL_CHARACTERS = 4_000_000;
    /** The most items in baskets, and the most labels of a column that is declared to be nominal. */
    static final int DECLARED_LABELS = 5_000_000;

    private Limits() {}
}
