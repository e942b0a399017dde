/** Measures a classifier on rows that it was not fitted on. */
@NullMarked
package org.polymine.engine.evaluate;

import org.jspecify.annotations.NullMarked;
