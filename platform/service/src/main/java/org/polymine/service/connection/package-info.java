/** Connections to databases, and their drivers. */
@NullMarked
package org.polymine.service.connection;

import org.jspecify.annotations.NullMarked;
