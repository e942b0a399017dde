/** PrefixSpan sequential patterns and rules. */
@NullMarked
package org.polymine.plugin.prefixspan;

import org.jspecify.annotations.NullMarked;
