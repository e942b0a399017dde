/** What every page stands on: the frame, addresses, and work off the UI thread. */
@NullMarked
package org.polymine.web.internal.console.page;

import org.jspecify.annotations.NullMarked;
