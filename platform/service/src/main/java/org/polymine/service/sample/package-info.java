/** Generated data and tasks for a first look. */
@NullMarked
package org.polymine.service.sample;

import org.jspecify.annotations.NullMarked;
