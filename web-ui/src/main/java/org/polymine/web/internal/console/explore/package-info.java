/** The tabs that show what a table holds. */
@NullMarked
package org.polymine.web.internal.console.explore;

import org.jspecify.annotations.NullMarked;
