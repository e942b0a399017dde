/** Forms for the steps that get data ready, each with a preview of its output. */
@NullMarked
package org.polymine.web.internal.console.prepare;

import org.jspecify.annotations.NullMarked;
