/** Itemsets and association rules, grown from prefix trees. */
@NullMarked
package org.polymine.plugin.fpgrowth;

import org.jspecify.annotations.NullMarked;
