/** Profiles, correlations, scatter plots and basket counts, as SQL on stored tables. */
@NullMarked
package org.polymine.service.internal.explore;

import org.jspecify.annotations.NullMarked;
