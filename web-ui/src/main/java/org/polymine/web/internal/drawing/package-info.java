/** Turns the drawings that results describe into what the console and the HTML report both show. */
@NullMarked
package org.polymine.web.internal.drawing;

import org.jspecify.annotations.NullMarked;
