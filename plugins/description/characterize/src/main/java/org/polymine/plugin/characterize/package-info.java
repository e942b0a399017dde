/** Concept description and comparison by attribute-oriented induction. */
@NullMarked
package org.polymine.plugin.characterize;

import org.jspecify.annotations.NullMarked;
