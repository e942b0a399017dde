/** Bagging of any installed predictor. */
@NullMarked
package org.polymine.plugin.bagging;

import org.jspecify.annotations.NullMarked;
