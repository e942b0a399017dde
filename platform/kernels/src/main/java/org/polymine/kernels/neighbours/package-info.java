/** Finding the points that lie near another. */
@NullMarked
package org.polymine.kernels.neighbours;

import org.jspecify.annotations.NullMarked;
