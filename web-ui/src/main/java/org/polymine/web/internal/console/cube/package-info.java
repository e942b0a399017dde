/** Subjects, and the cube browser. */
@NullMarked
package org.polymine.web.internal.console.cube;

import org.jspecify.annotations.NullMarked;
