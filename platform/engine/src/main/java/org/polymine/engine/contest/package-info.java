/** The contest: methods race on the same folds, within a time budget. */
@NullMarked
package org.polymine.engine.contest;

import org.jspecify.annotations.NullMarked;
