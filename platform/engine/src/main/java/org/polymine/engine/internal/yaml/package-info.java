/** What the readers of YAML documents share. */
@NullMarked
package org.polymine.engine.internal.yaml;

import org.jspecify.annotations.NullMarked;
