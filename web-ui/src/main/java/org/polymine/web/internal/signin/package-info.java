/** The way into the console. These are plain forms, so that nobody reaches Vaadin before signing in. */
@NullMarked
package org.polymine.web.internal.signin;

import org.jspecify.annotations.NullMarked;
