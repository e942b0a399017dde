/** Random forests. */
@NullMarked
package org.polymine.plugin.randomforest;

import org.jspecify.annotations.NullMarked;
