/** Commands on files, which need no server and no home. */
@NullMarked
package org.polymine.cli.file;

import org.jspecify.annotations.NullMarked;
