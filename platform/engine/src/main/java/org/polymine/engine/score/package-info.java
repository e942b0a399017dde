/** Applies models to new rows. */
@NullMarked
package org.polymine.engine.score;

import org.jspecify.annotations.NullMarked;
