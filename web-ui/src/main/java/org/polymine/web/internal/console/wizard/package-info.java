/** The wizard, which leads from a table to a task. */
@NullMarked
package org.polymine.web.internal.console.wizard;

import org.jspecify.annotations.NullMarked;
