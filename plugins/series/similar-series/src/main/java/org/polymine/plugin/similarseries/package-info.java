/** Finds stretches of series that have the same shape. */
@NullMarked
package org.polymine.plugin.similarseries;

import org.jspecify.annotations.NullMarked;
