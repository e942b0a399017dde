/** A home's settings. */
@NullMarked
package org.polymine.service.config;

import org.jspecify.annotations.NullMarked;
