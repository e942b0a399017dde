/** The compiler that the build uses for the plugins. */
@NullMarked
package org.polymine.compiler;

import org.jspecify.annotations.NullMarked;
