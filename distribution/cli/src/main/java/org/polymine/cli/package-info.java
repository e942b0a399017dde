/** The command line's entry point. */
@NullMarked
package org.polymine.cli;

import org.jspecify.annotations.NullMarked;
