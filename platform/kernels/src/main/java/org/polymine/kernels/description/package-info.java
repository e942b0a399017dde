/** What the methods of description share: columns as groups, tests of significance, and numbers for sentences. */
@NullMarked
package org.polymine.kernels.description;

import org.jspecify.annotations.NullMarked;
