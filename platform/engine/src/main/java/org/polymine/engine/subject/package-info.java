/** Subjects: the documents that define star schemas. */
@NullMarked
package org.polymine.engine.subject;

import org.jspecify.annotations.NullMarked;
