/** Pages that follow runs. */
@NullMarked
package org.polymine.web.internal.console.run;

import org.jspecify.annotations.NullMarked;
