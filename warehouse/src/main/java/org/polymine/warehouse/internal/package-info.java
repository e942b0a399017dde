/** Builds the tables that the readers and the store hand out. */
@NullMarked
package org.polymine.warehouse.internal;

import org.jspecify.annotations.NullMarked;
