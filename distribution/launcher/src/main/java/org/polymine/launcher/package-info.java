/** The only code that runs outside the container. */
@NullMarked
package org.polymine.launcher;

import org.jspecify.annotations.NullMarked;
