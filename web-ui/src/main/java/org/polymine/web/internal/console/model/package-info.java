/** Named models: their versions, and the ways to score with them. */
@NullMarked
package org.polymine.web.internal.console.model;

import org.jspecify.annotations.NullMarked;
