/** Connections to databases, and the drivers that an administrator has added. */
@NullMarked
package org.polymine.metadata.connection;

import org.jspecify.annotations.NullMarked;
