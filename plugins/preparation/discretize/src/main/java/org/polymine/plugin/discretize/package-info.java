/** Cutting of numbers into intervals. */
@NullMarked
package org.polymine.plugin.discretize;

import org.jspecify.annotations.NullMarked;
