/** Named models and their versions. */
@NullMarked
package org.polymine.metadata.model;

import org.jspecify.annotations.NullMarked;
