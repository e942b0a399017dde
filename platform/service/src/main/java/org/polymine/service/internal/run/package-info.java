/** The queue, and a run from its submission to its commit. */
@NullMarked
package org.polymine.service.internal.run;

import org.jspecify.annotations.NullMarked;
