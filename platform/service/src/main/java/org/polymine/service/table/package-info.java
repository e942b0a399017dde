/** Uploads and the warehouse's versioned tables. */
@NullMarked
package org.polymine.service.table;

import org.jspecify.annotations.NullMarked;
