/** The page that sets two runs side by side. */
@NullMarked
package org.polymine.web.internal.console.comparison;

import org.jspecify.annotations.NullMarked;
