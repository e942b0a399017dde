package org.polymine.engine.evaluate;

import java.util.List;

/**
 * What one fold showed.
 *
 * @param sourceRows where the held-out rows stood in the user's table, from 0
 * @param commonest the commonest class of the training rows, which is the baseline's prediction
 */
record FoldResult(
        int repeat, String name, List<Integer> sourceRows, HeldOut heldOut, int commonest, List<String> warnings) {}
