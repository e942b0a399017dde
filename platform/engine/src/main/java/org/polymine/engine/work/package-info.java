/** What runs draw on: threads, randomness, room for large output, and cancelling. */
@NullMarked
package org.polymine.engine.work;

import org.jspecify.annotations.NullMarked;
