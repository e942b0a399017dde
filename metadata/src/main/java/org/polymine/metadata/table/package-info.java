/** Sources, tables, their versions and their fields. */
@NullMarked
package org.polymine.metadata.table;

import org.jspecify.annotations.NullMarked;
