/** The metadata repository. Entities stay inside it: its repositories take and return records, in which what only other bundles understand, such as labels and plans, is JSON text. */
@NullMarked
package org.polymine.metadata;

import org.jspecify.annotations.NullMarked;
