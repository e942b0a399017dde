/** CHAID trees, split by significance tests. */
@NullMarked
package org.polymine.plugin.chaid;

import org.jspecify.annotations.NullMarked;
