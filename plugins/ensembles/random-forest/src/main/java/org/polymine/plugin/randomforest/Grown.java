package org.polymine.plugin.randomforest;

import java.util.BitSet;
import org.polymine.api.Doubles;
import org.polymine.api.Forest;

/**
 * One tree, and what the reports need of it.
 *
 * @param gains for each input, the impurity that its tests removed
 * @param rises for each input, what shuffling it adds to the mean loss of the rows left out; empty if there are none
 */
record Grown(Forest.Member member, Router router, BitSet leftOut, Doubles gains, Doubles rises) {}
