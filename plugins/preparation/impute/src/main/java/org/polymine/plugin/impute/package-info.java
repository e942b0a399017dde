/** Filling of missing values. */
@NullMarked
package org.polymine.plugin.impute;

import org.jspecify.annotations.NullMarked;
