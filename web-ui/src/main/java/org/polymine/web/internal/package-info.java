/** What the console and the REST API share. */
@NullMarked
package org.polymine.web.internal;

import org.jspecify.annotations.NullMarked;
