/** C4.5 decision trees. */
@NullMarked
package org.polymine.plugin.c45;

import org.jspecify.annotations.NullMarked;
