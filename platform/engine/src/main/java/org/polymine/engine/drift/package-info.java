/** Tells whether the rows that a model scores still look like those that it learned from. */
@NullMarked
package org.polymine.engine.drift;

import org.jspecify.annotations.NullMarked;
