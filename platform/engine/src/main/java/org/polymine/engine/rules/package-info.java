/** Measures, tests, retests and applies association rules, whichever miner found them. */
@NullMarked
package org.polymine.engine.rules;

import org.jspecify.annotations.NullMarked;
