/** Runs tasks by themselves. */
@NullMarked
package org.polymine.service.schedule;

import org.jspecify.annotations.NullMarked;
