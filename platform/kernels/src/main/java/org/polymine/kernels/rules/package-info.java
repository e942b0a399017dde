/** What learners of classification rules share: testing conditions on training rows, and turning rules into a model. */
@NullMarked
package org.polymine.kernels.rules;

import org.jspecify.annotations.NullMarked;
