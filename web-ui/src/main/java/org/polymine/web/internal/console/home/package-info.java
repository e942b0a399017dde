/** The first page, with the samples. */
@NullMarked
package org.polymine.web.internal.console.home;

import org.jspecify.annotations.NullMarked;
