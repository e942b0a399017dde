/** Networks of radial basis functions. */
@NullMarked
package org.polymine.plugin.rbfnetwork;

import org.jspecify.annotations.NullMarked;
