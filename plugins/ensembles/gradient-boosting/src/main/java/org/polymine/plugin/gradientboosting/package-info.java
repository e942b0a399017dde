/** Gradient-boosted trees. */
@NullMarked
package org.polymine.plugin.gradientboosting;

import org.jspecify.annotations.NullMarked;
