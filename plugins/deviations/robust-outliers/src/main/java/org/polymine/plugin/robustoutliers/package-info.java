/** Outliers by medians, within peer groups. */
@NullMarked
package org.polymine.plugin.robustoutliers;

import org.jspecify.annotations.NullMarked;
