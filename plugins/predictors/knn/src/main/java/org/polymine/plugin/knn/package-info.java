/** Prediction from the nearest training cases. */
@NullMarked
package org.polymine.plugin.knn;

import org.jspecify.annotations.NullMarked;
