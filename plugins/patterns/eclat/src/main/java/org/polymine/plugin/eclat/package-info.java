/** Itemsets and association rules, found by intersecting sets of baskets. */
@NullMarked
package org.polymine.plugin.eclat;

import org.jspecify.annotations.NullMarked;
