/** Embedded Jetty, and the rules that hold for every request. */
@NullMarked
package org.polymine.web.internal.server;

import org.jspecify.annotations.NullMarked;
