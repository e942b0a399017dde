/** Logistic regression for two or more classes. */
@NullMarked
package org.polymine.plugin.logisticregression;

import org.jspecify.annotations.NullMarked;
