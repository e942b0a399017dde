/** Part of the build, not of the product: writes the bill of materials and the notices from the files that ship. */
@NullMarked
package org.polymine.packaging;

import org.jspecify.annotations.NullMarked;
