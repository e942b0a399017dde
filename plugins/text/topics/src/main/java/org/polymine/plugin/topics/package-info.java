/** Finds the topics of a collection of texts. */
@NullMarked
package org.polymine.plugin.topics;

import org.jspecify.annotations.NullMarked;
