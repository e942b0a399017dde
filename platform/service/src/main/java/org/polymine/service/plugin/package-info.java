/** The algorithm library. */
@NullMarked
package org.polymine.service.plugin;

import org.jspecify.annotations.NullMarked;
