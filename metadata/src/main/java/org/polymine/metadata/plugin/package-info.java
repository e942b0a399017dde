/** Algorithms and the plugin versions that implement them. */
@NullMarked
package org.polymine.metadata.plugin;

import org.jspecify.annotations.NullMarked;
