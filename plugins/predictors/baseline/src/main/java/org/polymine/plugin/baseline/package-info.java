/** The prediction that uses no input. */
@NullMarked
package org.polymine.plugin.baseline;

import org.jspecify.annotations.NullMarked;
