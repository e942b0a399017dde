/** Models as PMML 4.4. */
@NullMarked
package org.polymine.engine.export.pmml;

import org.jspecify.annotations.NullMarked;
