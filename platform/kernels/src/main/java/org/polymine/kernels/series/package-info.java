/** Gathers evenly spaced series from rows, finds their periods, and tests forecasts of them. */
@NullMarked
package org.polymine.kernels.series;

import org.jspecify.annotations.NullMarked;
