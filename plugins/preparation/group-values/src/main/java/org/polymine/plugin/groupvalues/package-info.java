/** Merging of categories. */
@NullMarked
package org.polymine.plugin.groupvalues;

import org.jspecify.annotations.NullMarked;
