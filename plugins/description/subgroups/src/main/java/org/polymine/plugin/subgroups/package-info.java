/** Subgroup discovery, after EXPLORA. */
@NullMarked
package org.polymine.plugin.subgroups;

import org.jspecify.annotations.NullMarked;
