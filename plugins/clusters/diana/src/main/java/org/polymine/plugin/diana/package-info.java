/** Divisive hierarchical clustering. */
@NullMarked
package org.polymine.plugin.diana;

import org.jspecify.annotations.NullMarked;
