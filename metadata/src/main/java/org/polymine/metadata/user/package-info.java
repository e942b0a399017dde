/** Accounts. */
@NullMarked
package org.polymine.metadata.user;

import org.jspecify.annotations.NullMarked;
