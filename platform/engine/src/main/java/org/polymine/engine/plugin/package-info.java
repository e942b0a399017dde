/** Loads plugin jars into the container. */
@NullMarked
package org.polymine.engine.plugin;

import org.jspecify.annotations.NullMarked;
