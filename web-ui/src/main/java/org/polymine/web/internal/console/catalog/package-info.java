/** Search over all objects, and their lineage. */
@NullMarked
package org.polymine.web.internal.console.catalog;

import org.jspecify.annotations.NullMarked;
