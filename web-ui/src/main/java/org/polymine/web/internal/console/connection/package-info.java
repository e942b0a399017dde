/** Connections to databases, their drivers, and loading from them. */
@NullMarked
package org.polymine.web.internal.console.connection;

import org.jspecify.annotations.NullMarked;
