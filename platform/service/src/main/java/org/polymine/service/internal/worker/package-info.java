/** Worker processes, as the server sees them. */
@NullMarked
package org.polymine.service.internal.worker;

import org.jspecify.annotations.NullMarked;
