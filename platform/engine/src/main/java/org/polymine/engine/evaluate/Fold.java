package org.polymine.engine.evaluate;

import java.util.stream.IntStream;

/** One division of the rows, which have been dealt into numbered blocks. */
public final class Fold {
    private final int repeat;
    private final String name;
    private final int[] blockOfRow;
    private final int block;
    private final boolean trainsOnLater;

    /** It holds out one block, and trains on those before it and perhaps those after. {@code repeat} counts from 1. */
    Fold(int repeat, String name, int[] blockOfRow, int block, boolean trainsOnLater) {
        this.repeat = repeat;
        this.name = name;
        this.blockOfRow = blockOfRow;
        this.block = block;
        this.trainsOnLater = trainsOnLater;
    }

    public int repeat() {
        return repeat;
    }

    public String name() {
        return name;
    }

    public int[] testRows() {
        return IntStream.range(0, blockOfRow.length)
                .filter(row -> blockOfRow[row] == block)
                .toArray();
    }

    public int[] trainingRows() {
        return IntStream.range(0, blockOfRow.length)
                .filter(row -> blockOfRow[row] < block || (trainsOnLater && blockOfRow[row] > block))
                .toArray();
    }
}
