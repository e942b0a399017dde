/** Writes and reads the audit log. */
@NullMarked
package org.polymine.service.internal.audit;

import org.jspecify.annotations.NullMarked;
