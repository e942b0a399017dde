/** The generated samples. */
@NullMarked
package org.polymine.service.internal.sample;

import org.jspecify.annotations.NullMarked;
