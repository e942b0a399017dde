/** Logback, which lies outside the container with SLF4J, and starts only when something asks for a logger. */
@NullMarked
package org.polymine.launcher.log;

import org.jspecify.annotations.NullMarked;
