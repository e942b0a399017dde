/** The inbox, and the rules that fill it. */
@NullMarked
package org.polymine.web.internal.console.alert;

import org.jspecify.annotations.NullMarked;
