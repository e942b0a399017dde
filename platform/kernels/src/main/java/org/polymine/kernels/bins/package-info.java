/** Quantiles of weighted columns, and ways to cut them into intervals. */
@NullMarked
package org.polymine.kernels.bins;

import org.jspecify.annotations.NullMarked;
