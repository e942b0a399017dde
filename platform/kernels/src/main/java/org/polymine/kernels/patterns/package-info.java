/** All of an itemset miner but its search: start at {@link org.polymine.kernels.patterns.PatternMining}. */
@NullMarked
package org.polymine.kernels.patterns;

import org.jspecify.annotations.NullMarked;
