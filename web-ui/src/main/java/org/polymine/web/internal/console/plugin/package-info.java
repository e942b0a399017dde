/** Pages that list, install and remove plugins. */
@NullMarked
package org.polymine.web.internal.console.plugin;

import org.jspecify.annotations.NullMarked;
