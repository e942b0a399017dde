/** Pages of schedules. */
@NullMarked
package org.polymine.web.internal.console.schedule;

import org.jspecify.annotations.NullMarked;
