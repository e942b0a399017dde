/** Search and lineage, over objects of every kind. */
@NullMarked
package org.polymine.metadata.catalog;

import org.jspecify.annotations.NullMarked;
