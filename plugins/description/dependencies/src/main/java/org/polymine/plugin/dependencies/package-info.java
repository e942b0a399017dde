/** A network of dependencies between columns, after the Knowledge Discovery Workbench. */
@NullMarked
package org.polymine.plugin.dependencies;

import org.jspecify.annotations.NullMarked;
