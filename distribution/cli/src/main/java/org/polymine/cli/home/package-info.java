/** Commands on a home. They speak REST to whichever process holds its lock, which may be their own. */
@NullMarked
package org.polymine.cli.home;

import org.jspecify.annotations.NullMarked;
