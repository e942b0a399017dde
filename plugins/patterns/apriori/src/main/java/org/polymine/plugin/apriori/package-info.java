/** Itemsets and association rules, found level by level. */
@NullMarked
package org.polymine.plugin.apriori;

import org.jspecify.annotations.NullMarked;
