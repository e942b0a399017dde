/** Reading stored results. */
@NullMarked
package org.polymine.service.internal.result;

import org.jspecify.annotations.NullMarked;
