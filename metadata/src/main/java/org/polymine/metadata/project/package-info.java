/** Projects, and who has which role in them. */
@NullMarked
package org.polymine.metadata.project;

import org.jspecify.annotations.NullMarked;
