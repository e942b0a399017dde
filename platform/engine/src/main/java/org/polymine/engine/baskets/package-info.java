/** Turns a user's rows into the baskets that rules are mined from, tested on and applied to. */
@NullMarked
package org.polymine.engine.baskets;

import org.jspecify.annotations.NullMarked;
