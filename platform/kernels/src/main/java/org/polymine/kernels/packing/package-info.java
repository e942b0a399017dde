/** Writes and reads the bytes of a derivation. */
@NullMarked
package org.polymine.kernels.packing;

import org.jspecify.annotations.NullMarked;
