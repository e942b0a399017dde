/** The plugin store and the deploy folder. */
@NullMarked
package org.polymine.service.internal.plugin;

import org.jspecify.annotations.NullMarked;
