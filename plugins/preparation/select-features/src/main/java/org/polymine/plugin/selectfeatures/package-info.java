/** Selection of the inputs that tell most about the target. */
@NullMarked
package org.polymine.plugin.selectfeatures;

import org.jspecify.annotations.NullMarked;
