/** Classification and regression trees. */
@NullMarked
package org.polymine.plugin.cart;

import org.jspecify.annotations.NullMarked;
