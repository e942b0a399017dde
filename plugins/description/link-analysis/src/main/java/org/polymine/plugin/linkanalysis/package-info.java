/** Centralities and communities of a graph that is given as rows of links. */
@NullMarked
package org.polymine.plugin.linkanalysis;

import org.jspecify.annotations.NullMarked;
