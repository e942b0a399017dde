/** Pages that show results. A part's view is chosen by its form, never by the algorithm that made it. */
@NullMarked
package org.polymine.web.internal.console.result;

import org.jspecify.annotations.NullMarked;
