/** Search and lineage over all that a home knows, and its definitions as one file. */
@NullMarked
package org.polymine.service.catalog;

import org.jspecify.annotations.NullMarked;
