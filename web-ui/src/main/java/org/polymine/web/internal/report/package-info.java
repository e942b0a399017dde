/** A result as one HTML file. */
@NullMarked
package org.polymine.web.internal.report;

import org.jspecify.annotations.NullMarked;
