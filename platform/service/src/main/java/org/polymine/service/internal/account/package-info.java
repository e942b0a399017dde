/** Accounts and rights. */
@NullMarked
package org.polymine.service.internal.account;

import org.jspecify.annotations.NullMarked;
