/** Clustering by a minimum spanning tree. */
@NullMarked
package org.polymine.plugin.mst;

import org.jspecify.annotations.NullMarked;
