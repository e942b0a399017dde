/** Progress that several threads report together. */
@NullMarked
package org.polymine.kernels.progress;

import org.jspecify.annotations.NullMarked;
