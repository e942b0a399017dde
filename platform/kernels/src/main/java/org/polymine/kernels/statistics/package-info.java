/** Summaries of weighted columns with gaps. */
@NullMarked
package org.polymine.kernels.statistics;

import org.jspecify.annotations.NullMarked;
