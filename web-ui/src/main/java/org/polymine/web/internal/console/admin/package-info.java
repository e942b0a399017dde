/** Pages for administrators, and for the owners of projects. */
@NullMarked
package org.polymine.web.internal.console.admin;

import org.jspecify.annotations.NullMarked;
