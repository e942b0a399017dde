/** The record of who did what. */
@NullMarked
package org.polymine.metadata.audit;

import org.jspecify.annotations.NullMarked;
