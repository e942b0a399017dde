/** What each use case asks of its caller, and what the audit log records of it. A home enforces both. */
@NullMarked
package org.polymine.service.rights;

import org.jspecify.annotations.NullMarked;
