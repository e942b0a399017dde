/** The JSON in which results, plans and the worker's messages are written. */
@NullMarked
package org.polymine.engine.json;

import org.jspecify.annotations.NullMarked;
