/** Classification by association rules. */
@NullMarked
package org.polymine.plugin.cba;

import org.jspecify.annotations.NullMarked;
