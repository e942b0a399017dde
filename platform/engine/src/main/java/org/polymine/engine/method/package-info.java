/** Algorithms as the engine sees them: their parameters, and recipes made of them. */
@NullMarked
package org.polymine.engine.method;

import org.jspecify.annotations.NullMarked;
