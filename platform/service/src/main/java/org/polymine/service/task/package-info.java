/** Task documents and their revisions. */
@NullMarked
package org.polymine.service.task;

import org.jspecify.annotations.NullMarked;
