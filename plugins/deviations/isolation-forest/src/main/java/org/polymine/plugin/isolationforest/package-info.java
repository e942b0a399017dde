/** Isolation forests. */
@NullMarked
package org.polymine.plugin.isolationforest;

import org.jspecify.annotations.NullMarked;
