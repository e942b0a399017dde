/** The record of sign-ins, changes, runs and exports. */
@NullMarked
package org.polymine.service.audit;

import org.jspecify.annotations.NullMarked;
