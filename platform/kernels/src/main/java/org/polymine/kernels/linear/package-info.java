/** Fitting linear and logistic models to a design. A plugin that uses them depends on Hipparchus. */
@NullMarked
package org.polymine.kernels.linear;

import org.jspecify.annotations.NullMarked;
