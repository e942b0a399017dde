/** The files that the metadata of a whole home lists. */
@NullMarked
package org.polymine.metadata.file;

import org.jspecify.annotations.NullMarked;
