/** Tasks: graphs of steps, from their YAML to their execution. */
@NullMarked
package org.polymine.engine.task;

import org.jspecify.annotations.NullMarked;
