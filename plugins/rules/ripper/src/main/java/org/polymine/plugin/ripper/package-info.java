/** RIPPER rule lists. */
@NullMarked
package org.polymine.plugin.ripper;

import org.jspecify.annotations.NullMarked;
