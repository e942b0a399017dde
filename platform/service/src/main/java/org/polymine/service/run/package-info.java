/** The queue of runs and their records. */
@NullMarked
package org.polymine.service.run;

import org.jspecify.annotations.NullMarked;
