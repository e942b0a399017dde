/** The diagram editor. */
@NullMarked
package org.polymine.web.internal.console.diagram;

import org.jspecify.annotations.NullMarked;
