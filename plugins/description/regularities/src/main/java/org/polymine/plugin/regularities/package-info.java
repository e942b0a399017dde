/** A search of pairs of columns for regularities, after Forty-Niner. */
@NullMarked
package org.polymine.plugin.regularities;

import org.jspecify.annotations.NullMarked;
