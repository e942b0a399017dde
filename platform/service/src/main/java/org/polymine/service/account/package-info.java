/** Users and how they prove who they are. */
@NullMarked
package org.polymine.service.account;

import org.jspecify.annotations.NullMarked;
