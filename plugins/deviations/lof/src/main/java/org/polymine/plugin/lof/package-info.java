/** The local outlier factor. */
@NullMarked
package org.polymine.plugin.lof;

import org.jspecify.annotations.NullMarked;
