/** Schedules, and the occasions on which they were due. */
@NullMarked
package org.polymine.metadata.schedule;

import org.jspecify.annotations.NullMarked;
