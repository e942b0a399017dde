/** Stacking of any installed predictors. */
@NullMarked
package org.polymine.plugin.stacking;

import org.jspecify.annotations.NullMarked;
