/** Rough sets: reducts, approximations and their rules. */
@NullMarked
package org.polymine.plugin.roughset;

import org.jspecify.annotations.NullMarked;
