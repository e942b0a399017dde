/** Subjects, with their cubes and dimensions. */
@NullMarked
package org.polymine.metadata.subject;

import org.jspecify.annotations.NullMarked;
