/** Compares runs by their records and their stored results. */
@NullMarked
package org.polymine.service.internal.comparison;

import org.jspecify.annotations.NullMarked;
