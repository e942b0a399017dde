/** Agglomerative hierarchical clustering. */
@NullMarked
package org.polymine.plugin.hierarchical;

import org.jspecify.annotations.NullMarked;
