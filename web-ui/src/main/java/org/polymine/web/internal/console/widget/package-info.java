/** Pieces that several pages use. */
@NullMarked
package org.polymine.web.internal.console.widget;

import org.jspecify.annotations.NullMarked;
