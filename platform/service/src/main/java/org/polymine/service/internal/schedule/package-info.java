/** Works out when schedules are due, and queues their runs. */
@NullMarked
package org.polymine.service.internal.schedule;

import org.jspecify.annotations.NullMarked;
