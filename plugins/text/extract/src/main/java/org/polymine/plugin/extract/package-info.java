/** Pulls patterns and the entries of dictionaries out of text, into columns. */
@NullMarked
package org.polymine.plugin.extract;

import org.jspecify.annotations.NullMarked;
