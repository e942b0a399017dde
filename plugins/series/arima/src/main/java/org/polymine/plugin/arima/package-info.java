/** Forecasts by seasonal ARIMA models. */
@NullMarked
package org.polymine.plugin.arima;

import org.jspecify.annotations.NullMarked;
