/** Rescaling of numbers. */
@NullMarked
package org.polymine.plugin.normalize;

import org.jspecify.annotations.NullMarked;
