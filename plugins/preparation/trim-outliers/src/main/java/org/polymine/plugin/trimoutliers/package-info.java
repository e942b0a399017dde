/** Clipping or dropping of extreme values. */
@NullMarked
package org.polymine.plugin.trimoutliers;

import org.jspecify.annotations.NullMarked;
