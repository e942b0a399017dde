/** Star schemas, and their queries as SQL. */
@NullMarked
package org.polymine.service.internal.cube;

import org.jspecify.annotations.NullMarked;
