/** Fuzzy c-means clustering. */
@NullMarked
package org.polymine.plugin.fuzzycmeans;

import org.jspecify.annotations.NullMarked;
