/** Building tables, and spelling their cells. */
@NullMarked
package org.polymine.engine.table;

import org.jspecify.annotations.NullMarked;
