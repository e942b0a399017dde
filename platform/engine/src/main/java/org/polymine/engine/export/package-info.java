/** Writes tables for other programs. */
@NullMarked
package org.polymine.engine.export;

import org.jspecify.annotations.NullMarked;
