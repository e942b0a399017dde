/** Tells people when something is wrong. */
@NullMarked
package org.polymine.service.alert;

import org.jspecify.annotations.NullMarked;
