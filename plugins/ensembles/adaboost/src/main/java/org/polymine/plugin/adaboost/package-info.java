/** AdaBoost of any installed classifier. */
@NullMarked
package org.polymine.plugin.adaboost;

import org.jspecify.annotations.NullMarked;
