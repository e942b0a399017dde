/** Reads users' files as data sets. Nothing here loads DuckDB. */
@NullMarked
package org.polymine.warehouse.read;

import org.jspecify.annotations.NullMarked;
