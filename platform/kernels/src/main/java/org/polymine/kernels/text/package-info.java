/** Finds the columns of prose, splits them into words, and counts those. */
@NullMarked
package org.polymine.kernels.text;

import org.jspecify.annotations.NullMarked;
