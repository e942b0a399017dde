/** What methods of preparation share: the choice of columns, and names for new ones. */
@NullMarked
package org.polymine.kernels.prepare;

import org.jspecify.annotations.NullMarked;
