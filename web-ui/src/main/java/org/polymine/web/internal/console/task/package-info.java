/** Pages that list, show and edit tasks. */
@NullMarked
package org.polymine.web.internal.console.task;

import org.jspecify.annotations.NullMarked;
