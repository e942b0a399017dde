/** What a step hands over: named tables, a summary and perhaps a model; and the files that keep them. */
@NullMarked
package org.polymine.engine.result;

import org.jspecify.annotations.NullMarked;
