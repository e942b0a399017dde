/** Itemsets and rules from baskets that need not fit in memory. */
@NullMarked
package org.polymine.plugin.partition;

import org.jspecify.annotations.NullMarked;
