/** Parts a series into trend and season, and finds its level shifts and unusual points. */
@NullMarked
package org.polymine.plugin.decompose;

import org.jspecify.annotations.NullMarked;
