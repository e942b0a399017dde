/** Training and judging the members of an ensemble, which may be of any installed method. */
@NullMarked
package org.polymine.kernels.members;

import org.jspecify.annotations.NullMarked;
