/** Search, lineage, what depends on what, and a project's file. */
@NullMarked
package org.polymine.service.internal.catalog;

import org.jspecify.annotations.NullMarked;
