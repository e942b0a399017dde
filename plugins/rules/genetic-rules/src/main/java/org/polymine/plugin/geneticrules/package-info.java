/** Rules found by a genetic search. */
@NullMarked
package org.polymine.plugin.geneticrules;

import org.jspecify.annotations.NullMarked;
