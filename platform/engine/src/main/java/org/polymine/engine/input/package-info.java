/** Shapes a user's table into what an algorithm was promised. */
@NullMarked
package org.polymine.engine.input;

import org.jspecify.annotations.NullMarked;
