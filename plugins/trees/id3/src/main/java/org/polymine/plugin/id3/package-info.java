/** ID3 decision trees. */
@NullMarked
package org.polymine.plugin.id3;

import org.jspecify.annotations.NullMarked;
