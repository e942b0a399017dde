/** Writes, reads and restores backups, and checks a home against its hashes. */
@NullMarked
package org.polymine.service.internal.backup;

import org.jspecify.annotations.NullMarked;
