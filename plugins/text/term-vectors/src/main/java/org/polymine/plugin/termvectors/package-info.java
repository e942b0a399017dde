/** Makes a sparse column for each term of a text. */
@NullMarked
package org.polymine.plugin.termvectors;

import org.jspecify.annotations.NullMarked;
