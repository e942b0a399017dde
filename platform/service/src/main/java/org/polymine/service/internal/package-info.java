/** Puts a home's services together. */
@NullMarked
package org.polymine.service.internal;

import org.jspecify.annotations.NullMarked;
