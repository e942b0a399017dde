/** Runs and their results. */
@NullMarked
package org.polymine.metadata.run;

import org.jspecify.annotations.NullMarked;
