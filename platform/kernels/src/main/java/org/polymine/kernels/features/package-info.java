/** Training rows as predictors read them, and their inputs as the features of a network. */
@NullMarked
package org.polymine.kernels.features;

import org.jspecify.annotations.NullMarked;
