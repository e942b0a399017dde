/** Changes a YAML document in place, so that all else stays as it was typed. */
@NullMarked
package org.polymine.engine.document;

import org.jspecify.annotations.NullMarked;
