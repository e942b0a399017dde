/** A task that is being edited, which the diagram, the forms and the YAML editor share. */
@NullMarked
package org.polymine.web.internal.console.draft;

import org.jspecify.annotations.NullMarked;
