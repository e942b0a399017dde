/** Sampling of training rows. */
@NullMarked
package org.polymine.plugin.sample;

import org.jspecify.annotations.NullMarked;
