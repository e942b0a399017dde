/** The association rules that the project knows already. */
@NullMarked
package org.polymine.metadata.rule;

import org.jspecify.annotations.NullMarked;
