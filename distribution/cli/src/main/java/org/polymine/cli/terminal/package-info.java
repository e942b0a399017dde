/** What all commands share: the installation that they run in, and how they print. */
@NullMarked
package org.polymine.cli.terminal;

import org.jspecify.annotations.NullMarked;
