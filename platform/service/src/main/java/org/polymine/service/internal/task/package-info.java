/** Checking, pinning and keeping tasks. */
@NullMarked
package org.polymine.service.internal.task;

import org.jspecify.annotations.NullMarked;
