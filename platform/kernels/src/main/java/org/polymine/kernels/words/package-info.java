/** Text that users type, and tables and phrases that they read. */
@NullMarked
package org.polymine.kernels.words;

import org.jspecify.annotations.NullMarked;
