/** The root of the class hierarchy, and the database under it. */
@NullMarked
package org.polymine.metadata.internal;

import org.jspecify.annotations.NullMarked;
