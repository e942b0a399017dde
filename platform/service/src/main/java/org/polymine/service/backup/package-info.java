/** Backups, the check of a whole home, and the free space that a home keeps. */
@NullMarked
package org.polymine.service.backup;

import org.jspecify.annotations.NullMarked;
