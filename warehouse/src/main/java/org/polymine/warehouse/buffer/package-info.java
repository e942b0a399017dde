/** Builds the tables that the readers and the store hand out. */
@NullMarked
package org.polymine.warehouse.buffer;

import org.jspecify.annotations.NullMarked;
