/** Pages that import and show tables. */
@NullMarked
package org.polymine.web.internal.console.table;

import org.jspecify.annotations.NullMarked;
