/** Self-organising maps. */
@NullMarked
package org.polymine.plugin.som;

import org.jspecify.annotations.NullMarked;
