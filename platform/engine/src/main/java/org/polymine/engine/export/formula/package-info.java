/** Models as formulas over a row's columns, which the exports spell in their own languages. */
@NullMarked
package org.polymine.engine.export.formula;

import org.jspecify.annotations.NullMarked;
