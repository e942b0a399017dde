/** The web server, as the command line sees it. */
@NullMarked
package org.polymine.web;

import org.jspecify.annotations.NullMarked;
