/** Subjects, and the cubes in them. */
@NullMarked
package org.polymine.service.cube;

import org.jspecify.annotations.NullMarked;
