/** Indicator columns for categories. */
@NullMarked
package org.polymine.plugin.onehot;

import org.jspecify.annotations.NullMarked;
