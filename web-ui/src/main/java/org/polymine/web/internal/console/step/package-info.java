/** The form and the output of each kind of step. */
@NullMarked
package org.polymine.web.internal.console.step;

import org.jspecify.annotations.NullMarked;
