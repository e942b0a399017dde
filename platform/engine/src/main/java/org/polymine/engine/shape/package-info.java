/** The relational steps that get data ready. They compile to SQL, and need no plugin. */
@NullMarked
package org.polymine.engine.shape;

import org.jspecify.annotations.NullMarked;
