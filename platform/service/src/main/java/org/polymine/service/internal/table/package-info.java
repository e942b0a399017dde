/** Uploads, imports and stored tables. */
@NullMarked
package org.polymine.service.internal.table;

import org.jspecify.annotations.NullMarked;
