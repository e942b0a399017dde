/** Times Polymine beside Smile and Weka; docs/performance.md gives the method. */
@NullMarked
package org.polymine.benchmarks;

import org.jspecify.annotations.NullMarked;
