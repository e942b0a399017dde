/** Naive Bayes for categories, measurements and counts. */
@NullMarked
package org.polymine.plugin.naivebayes;

import org.jspecify.annotations.NullMarked;
