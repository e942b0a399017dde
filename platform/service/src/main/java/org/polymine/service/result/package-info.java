/** The stored output of runs. */
@NullMarked
package org.polymine.service.result;

import org.jspecify.annotations.NullMarked;
