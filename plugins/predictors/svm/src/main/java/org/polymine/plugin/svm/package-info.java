/** Support vector machines, linear and with kernels. */
@NullMarked
package org.polymine.plugin.svm;

import org.jspecify.annotations.NullMarked;
