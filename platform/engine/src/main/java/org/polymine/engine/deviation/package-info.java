/** Ranks rows by how unusual they are, whichever method scored them. */
@NullMarked
package org.polymine.engine.deviation;

import org.jspecify.annotations.NullMarked;
