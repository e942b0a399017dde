/** Keeps tables as Parquet files and queries them with DuckDB. */
@NullMarked
package org.polymine.warehouse.store;

import org.jspecify.annotations.NullMarked;
