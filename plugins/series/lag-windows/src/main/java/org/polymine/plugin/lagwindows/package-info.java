/** Adds earlier values, and statistics of windows of them, to each row. */
@NullMarked
package org.polymine.plugin.lagwindows;

import org.jspecify.annotations.NullMarked;
