/** Principal components. */
@NullMarked
package org.polymine.plugin.pca;

import org.jspecify.annotations.NullMarked;
