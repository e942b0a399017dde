/** What the methods that find unusual rows share. */
@NullMarked
package org.polymine.kernels.deviations;

import org.jspecify.annotations.NullMarked;
