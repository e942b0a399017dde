/** What differs between two runs, going in and coming out. */
@NullMarked
package org.polymine.service.comparison;

import org.jspecify.annotations.NullMarked;
