/** Forecasts by exponential smoothing of level, trend and season. */
@NullMarked
package org.polymine.plugin.holtwinters;

import org.jspecify.annotations.NullMarked;
