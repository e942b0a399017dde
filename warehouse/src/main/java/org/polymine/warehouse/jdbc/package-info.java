/** Other people's databases, through JDBC. */
@NullMarked
package org.polymine.warehouse.jdbc;

import org.jspecify.annotations.NullMarked;
