/** Brings rows from files and databases into tables. */
@NullMarked
package org.polymine.service.internal.load;

import org.jspecify.annotations.NullMarked;
