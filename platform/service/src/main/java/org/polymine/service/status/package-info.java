/** How a server is doing. */
@NullMarked
package org.polymine.service.status;

import org.jspecify.annotations.NullMarked;
