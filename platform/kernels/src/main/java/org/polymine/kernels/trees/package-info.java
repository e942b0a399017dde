/** What the learners of trees share: coded columns, a node's rows, the search for splits, and the stored form. */
@NullMarked
package org.polymine.kernels.trees;

import org.jspecify.annotations.NullMarked;
