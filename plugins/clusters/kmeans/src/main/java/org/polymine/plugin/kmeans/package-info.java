/** k-means clustering. */
@NullMarked
package org.polymine.plugin.kmeans;

import org.jspecify.annotations.NullMarked;
