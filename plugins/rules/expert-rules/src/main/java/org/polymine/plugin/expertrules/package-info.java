/** Rules that a person types. */
@NullMarked
package org.polymine.plugin.expertrules;

import org.jspecify.annotations.NullMarked;
