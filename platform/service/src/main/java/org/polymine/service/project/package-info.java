/** Projects, their members and their quotas. */
@NullMarked
package org.polymine.service.project;

import org.jspecify.annotations.NullMarked;
