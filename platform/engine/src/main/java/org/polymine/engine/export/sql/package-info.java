/** Models as SQL. */
@NullMarked
package org.polymine.engine.export.sql;

import org.jspecify.annotations.NullMarked;
