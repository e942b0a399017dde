/** Databases: their stored passwords, their drivers, and sessions with them. */
@NullMarked
package org.polymine.service.internal.connection;

import org.jspecify.annotations.NullMarked;
