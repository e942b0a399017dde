/** A user's own tokens and language. */
@NullMarked
package org.polymine.web.internal.console.account;

import org.jspecify.annotations.NullMarked;
