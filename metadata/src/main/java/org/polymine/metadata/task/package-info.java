/** Tasks, their revisions and their steps. */
@NullMarked
package org.polymine.metadata.task;

import org.jspecify.annotations.NullMarked;
