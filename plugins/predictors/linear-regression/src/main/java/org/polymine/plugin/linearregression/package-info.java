/** Least squares, with stepwise selection, ridge and lasso. */
@NullMarked
package org.polymine.plugin.linearregression;

import org.jspecify.annotations.NullMarked;
