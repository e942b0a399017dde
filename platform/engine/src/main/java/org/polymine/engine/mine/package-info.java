/** Fits recipes, and applies what was fitted. */
@NullMarked
package org.polymine.engine.mine;

import org.jspecify.annotations.NullMarked;
