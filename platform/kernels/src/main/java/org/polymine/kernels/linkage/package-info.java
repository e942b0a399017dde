/** Joining points into trees, and cutting those into clusters. */
@NullMarked
package org.polymine.kernels.linkage;

import org.jspecify.annotations.NullMarked;
