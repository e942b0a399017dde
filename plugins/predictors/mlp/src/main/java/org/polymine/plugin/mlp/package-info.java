/** The multilayer perceptron. */
@NullMarked
package org.polymine.plugin.mlp;

import org.jspecify.annotations.NullMarked;
