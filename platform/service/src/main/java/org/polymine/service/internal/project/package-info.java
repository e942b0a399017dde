/** Projects, their members, and the space that they take. */
@NullMarked
package org.polymine.service.internal.project;

import org.jspecify.annotations.NullMarked;
