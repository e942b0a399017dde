/** Gathers the status and the metrics. */
@NullMarked
package org.polymine.service.internal.status;

import org.jspecify.annotations.NullMarked;
