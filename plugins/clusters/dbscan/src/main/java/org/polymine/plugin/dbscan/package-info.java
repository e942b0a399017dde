/** Density-based clustering. */
@NullMarked
package org.polymine.plugin.dbscan;

import org.jspecify.annotations.NullMarked;
