/** The bytes of a model that only its own plugin reads. */
@NullMarked
package org.polymine.kernels.stored;

import org.jspecify.annotations.NullMarked;
