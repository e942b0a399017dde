/** Mixture models that choose their number of classes. */
@NullMarked
package org.polymine.plugin.bayesianmixture;

import org.jspecify.annotations.NullMarked;
