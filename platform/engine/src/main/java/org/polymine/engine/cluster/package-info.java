/** Measures and describes clusters, whichever method found them. */
@NullMarked
package org.polymine.engine.cluster;

import org.jspecify.annotations.NullMarked;
