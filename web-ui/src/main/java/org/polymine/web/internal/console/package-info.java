/** The console: Vaadin, started without class-path scanning, and the list of its pages. */
@NullMarked
package org.polymine.web.internal.console;

import org.jspecify.annotations.NullMarked;
