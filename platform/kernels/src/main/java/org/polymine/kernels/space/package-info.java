/** Rows as points, for every method that measures distances between them. */
@NullMarked
package org.polymine.kernels.space;

import org.jspecify.annotations.NullMarked;
